// Measures the Flood solver. See docs/flood-solver.md.
import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { dealGrid } from '../../games/flood/grid.ts'
import { PRESETS } from '../../games/flood/rules.ts'
import { findFault, measure } from './measure.ts'
import { BadInput, readGrids, type Sample } from './read-grids.ts'
import { printComparison, printTotals } from './report.ts'

const USAGE = 'Usage: npm run bench:flood -- [FILE] [--budget MS] [--solutions OUT]'
const GRIDS_PER_PRESET = 1000

function main() {
  const { file, budgetMs, out } = readArguments()
  const samples = file === undefined ? dealPresets() : readSamples(file)
  // A bad path should fail now, not after the run. Appending nothing spares an earlier file.
  if (out !== undefined) write(out, '', 'a')

  const aim = budgetMs === Infinity ? 'exactly' : `in ${budgetMs} ms each`
  console.log(`Solving ${aim}. Times are CPU time.`)
  const results = samples.map((sample) => measure(sample, budgetMs, cpuMs))
  if (out !== undefined) {
    const lines = results.map(({ moves }) => `${moves.map((colour) => colour + 1).join('')}\n`)
    write(out, lines.join(''), 'w')
  }

  printTotals(results)
  for (const result of results) {
    const fault = findFault(result)
    if (fault === null) continue
    console.error(`${result.name}: ${fault}`)
    process.exitCode = 1
  }
  if (!process.exitCode) console.log('Every solution was replayed, and fills its grid.')
  printComparison(results)
}

function readArguments() {
  const options = { budget: { type: 'string' }, solutions: { type: 'string' } } as const
  const { values, positionals } = attempt(USAGE, () =>
    parseArgs({ options, allowPositionals: true }),
  )
  if (positionals.length > 1) throw new BadInput(`${USAGE}\nExpected one file at most`)

  const budgetMs = Number(values.budget ?? Infinity)
  if (!(budgetMs > 0)) {
    throw new BadInput(`--budget is "${values.budget}", not a number of milliseconds above 0`)
  }
  const file = fromCaller(positionals[0])
  const out = fromCaller(values.solutions)
  if (out !== undefined && out === file) throw new BadInput('--solutions would overwrite FILE')
  return { file, budgetMs, out }
}

/** npm runs a script in the project's root, and keeps the caller's folder in INIT_CWD. */
function fromCaller(path: string | undefined): string | undefined {
  return path === undefined ? undefined : resolve(process.env.INIT_CWD ?? '', path)
}

function readSamples(file: string): Sample[] {
  return attempt(`Cannot read ${file}`, () => readGrids(readFileSync(file)))
}

function write(file: string, text: string, flag: 'a' | 'w') {
  attempt(`Cannot write ${file}`, () => writeFileSync(file, text, { flag }))
}

function attempt<T>(context: string, action: () => T): T {
  try {
    return action()
  } catch (error) {
    throw new BadInput(`${context}\n${error instanceof Error ? error.message : String(error)}`)
  }
}

function dealPresets(): Sample[] {
  return Object.entries(PRESETS).flatMap(([preset, { size, colours }]) =>
    Array.from({ length: GRIDS_PER_PRESET }, (_, i) => {
      const seed = `${preset}/${i}`
      return { name: `Seed ${seed}`, grid: dealGrid(size, colours, seed), colours, optimal: null }
    }),
  )
}

/** Unlike the time of day, this does not count the turns of other programs on a busy machine. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

try {
  main()
} catch (error) {
  if (!(error instanceof BadInput)) throw error
  console.error(error.message)
  process.exitCode = 1
}
