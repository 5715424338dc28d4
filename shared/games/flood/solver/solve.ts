import type { Grid } from '../grid.ts'
import { Beam } from './beam.ts'
import { Reach } from './reach.ts'
import { findRegions } from './regions.ts'

export interface Solution {
  moves: number[]
  /** No shorter solution exists. */
  proved: boolean
}

/** The widest takes 21 MB for the largest grid, and at most 128 kB more for each step. */
const WIDTHS = [1, 16, 256, 4096, 32_768]

/**
 * Yields the best solution so far: at once, and then after every short spell of work, as the same
 * object until there is news. It ends on a proof, or when the widest beam has not given one.
 */
export function* solveFlood(grid: Grid, widths: readonly number[] = WIDTHS): Generator<Solution> {
  const reach = new Reach(findRegions(grid))
  let best: Solution = { moves: [], proved: false }
  // Every step brings a new region into reach, so the first beam always gets under this limit.
  let limit = reach.regions.count

  for (const width of widths) {
    const search = new Beam(reach, width, limit).search()
    let progress = search.next()
    for (; !progress.done; progress = search.next()) if (best.moves.length > 0) yield best

    const { steps, lowerBound } = progress.value
    if (steps) {
      limit = steps.length
      best = { moves: movesOf(reach, steps), proved: false }
    }
    if (lowerBound >= limit) {
      yield { ...best, proved: true }
      return
    }
    yield best
  }
}

/** Puts the clearing moves back among the steps. */
function movesOf(reach: Reach, steps: number[]): number[] {
  const moves: number[] = []
  reach.restart(moves)
  for (const colour of steps) reach.step(colour, moves)
  return moves
}
