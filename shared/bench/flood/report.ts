import type { Measurement } from './measure.ts'
import { timeSgtFlood } from './sgt-flood.ts'

/** Enough grids of one setting for a steady mean, without doubling the length of a run. */
const MOST_PEER_GRIDS = 200

interface Setting {
  size: number
  colours: number
  results: Measurement[]
}

export function printTotals(results: Measurement[]) {
  const settings = bySetting(results)
  printRow(['Setting', 'Grids', 'Moves', 'Optimal', 'Proved', 'Mean ms', 'Worst ms'])
  for (const { size, colours, results } of settings) {
    printRow([`${size}×${size}, ${colours}`, ...totals(results)])
  }
  if (settings.length > 1) printRow(['All', ...totals(results)])
}

export function printComparison(results: Measurement[]) {
  let peerMs = 0
  for (const setting of bySetting(results)) {
    const { length } = setting.results
    const ms = timeSgtFlood(setting.size, setting.colours, Math.min(length, MOST_PEER_GRIDS))
    if (ms === null) {
      console.log('No comparison: sgt-flood (in the package sgt-puzzles) could not be timed.')
      return
    }
    peerMs += ms * length
  }
  const ratio = (sum(results, ({ ms }) => ms) / peerMs).toFixed(2)
  const mean = (peerMs / results.length).toFixed(2)
  console.log(`sgt-flood takes ${mean} ms a grid. This solver takes ${ratio} of that.`)
}

function bySetting(results: Measurement[]): Setting[] {
  const settings = new Map<string, Setting>()
  for (const result of results) {
    const { grid, colours } = result
    const key = `${grid.size}/${colours}`
    const setting = settings.get(key) ?? { size: grid.size, colours, results: [] }
    setting.results.push(result)
    settings.set(key, setting)
  }
  return [...settings.values()].sort((a, b) => a.size - b.size || a.colours - b.colours)
}

function totals(results: Measurement[]): (string | number)[] {
  const allKnown = results.every(({ optimal }) => optimal !== null)
  return [
    results.length,
    sum(results, ({ moves }) => moves.length),
    allKnown ? sum(results, ({ optimal }) => optimal ?? 0) : 'unknown',
    results.filter(({ proved }) => proved).length,
    (sum(results, ({ ms }) => ms) / results.length).toFixed(2),
    results.reduce((worst, { ms }) => Math.max(worst, ms), 0).toFixed(1),
  ]
}

function sum(results: Measurement[], value: (result: Measurement) => number): number {
  return results.reduce((total, result) => total + value(result), 0)
}

function printRow(cells: (string | number)[]) {
  console.log(cells.map((cell) => cell.toLocaleString('en-GB').padStart(10)).join(''))
}
