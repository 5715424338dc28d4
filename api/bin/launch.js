// Runs before anything is installed, perhaps on a Node too old for the rest of the launcher. So
// this file and the one that it imports keep to syntax that Node 12 can parse.
import { nodeProblem } from './launcher/node-version.js'

/** @param {unknown} problem */
function fail(problem) {
  console.error(problem instanceof Error ? problem.message : problem)
  process.exit(1)
}

const problem = nodeProblem(process.versions.node)
if (problem) fail(problem)

import('./launcher/commands.js').then(({ runCommand }) => runCommand(process.argv[2])).catch(fail)
