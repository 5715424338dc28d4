import { fill, isFilled } from '../../games/flood/grid.ts'
import { solveFlood, type Solution } from '../../games/flood/solver/solve.ts'
import type { Sample } from './read-grids.ts'

export interface Measurement extends Sample, Solution {
  ms: number
}

/** An answer that comes after the budget is spent does not count, unless it is the first. */
export function measure(sample: Sample, budgetMs: number, now: () => number): Measurement {
  const start = now()
  let best: Solution | undefined
  for (const solution of solveFlood(sample.grid)) {
    const spent = now() - start > budgetMs
    if (!spent || !best) best = solution
    if (spent) break
  }
  if (!best) throw new Error(`${sample.name}: the solver gave no answer`)
  return { ...sample, ...best, ms: now() - start }
}

/** Replays the solution by the game's own rules, and holds it against the known optimum. */
export function findFault({ grid, moves, proved, optimal }: Measurement): string | null {
  if (!isFilled(moves.reduce(fill, grid))) return 'the solution does not fill the grid'
  if (optimal === null || moves.length === optimal) return null
  if (moves.length < optimal) return `filled in ${moves.length} moves, but optimal is ${optimal}`
  return proved ? `proved to need ${moves.length} moves, but optimal is ${optimal}` : null
}
