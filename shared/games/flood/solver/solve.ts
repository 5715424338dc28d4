import type { Grid } from '../grid.ts'
import { findRegions, WORDS, type Regions } from './regions.ts'

export interface Solution {
  moves: number[]
  /** No shorter solution exists. */
  proved: boolean
}

interface Position {
  flooded: Int32Array
  reach: Int32Array
  moves: number[]
  rank: number
}

const MAX_WIDTH = 4 ** 7

/** Yields the best solution so far, at once and then every few milliseconds of work. */
export function* solveFlood(grid: Grid): Generator<Solution> {
  const regions = findRegions(grid)
  let best: Solution | undefined
  for (let width = 1; width <= MAX_WIDTH; width *= 4) {
    const flooded = new Int32Array(WORDS).fill(1, 0, 1)
    let layer: Position[] = [{ flooded, reach: regions.around.slice(0, WORDS), moves: [], rank: 0 }]
    let proved = true
    while (layer.length > 0) {
      const done = layer.find(({ flooded, reach }) => reach.every((x, w) => x === flooded[w]))
      if (done) {
        best = { moves: done.moves, proved: false }
        break
      }
      const next = new Map<string, Position>()
      for (const [i, parent] of layer.entries()) {
        if (best && i % 50 === 49) yield best
        for (let colour = 0; colour < regions.colours; colour++) {
          const child = { flooded: parent.flooded.slice(), reach: parent.reach.slice() }
          if (!take(regions, child, colour) || next.has(child.flooded.join())) continue
          const moves = [...parent.moves, colour]
          const rank = bound(regions, child)
          if (best && moves.length + rank >= best.moves.length) continue
          next.set(child.flooded.join(), { ...child, moves, rank })
        }
      }
      if (next.size > width) proved = false
      layer = [...next.values()].sort((a, b) => a.rank - b.rank).slice(0, width)
    }
    if (best) yield proved ? { ...best, proved } : best
    if (proved) return
  }
}

type Sets = Pick<Position, 'flooded' | 'reach'>

function take({ around, ofColour }: Regions, { flooded, reach }: Sets, colour: number): boolean {
  const taken = reach.map(
    (x, w) => x & ~(flooded[w] ?? 0) & (colour < 0 ? -1 : (ofColour[colour * WORDS + w] ?? 0)),
  )
  for (const [w, word] of taken.entries()) {
    flooded[w] = (flooded[w] ?? 0) | word
    for (let bits = word; bits !== 0; bits &= bits - 1) {
      const at = (w * 32 + 31 - Math.clz32(bits & -bits)) * WORDS
      for (let i = 0; i < WORDS; i++) reach[i] = (reach[i] ?? 0) | (around[at + i] ?? 0)
    }
  }
  return taken.some((word) => word !== 0)
}

function bound(regions: Regions, from: Sets): number {
  const sets = { flooded: from.flooded.slice(), reach: from.reach.slice() }
  for (let moves = 0; ; moves++) {
    let moved = false
    for (let colour = 0; colour < regions.colours && !moved; colour++) {
      const whole = sets.reach.every((x, w) => !((regions.ofColour[colour * WORDS + w] ?? 0) & ~x))
      moved = whole && take(regions, sets, colour)
    }
    if (!moved && !take(regions, sets, -1)) return moves
  }
}
