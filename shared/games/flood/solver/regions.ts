import type { Grid } from '../grid.ts'
import { WORDS } from './bits.ts'

/** A grid as a graph of its patches of one colour. Region 0 holds the top-left cell. */
export interface Regions {
  count: number
  /** How many words of a set these regions fill. */
  words: number
  /** One more than the highest colour. */
  colours: number
  /** For each region, the set of itself and those it touches. */
  around: Int32Array
  /** For each colour, the set of its regions, leaving out region 0, which needs no move. */
  ofColour: Int32Array
}

export function findRegions({ size, cells }: Grid): Regions {
  const colours = Math.max(...cells) + 1
  const around = new Int32Array(cells.length * WORDS)
  const ofColour = new Int32Array(colours * WORDS)
  const regionOf = cells.map(() => -1)
  let count = 0

  // Regions are numbered outwards from the corner, which keeps neighbours in nearby words.
  const starts = [0]
  for (const start of starts) {
    if (regionOf[start] !== -1) continue
    const region = count++
    const patch = [start]
    regionOf[start] = region
    add(around, region, region)
    if (region > 0) add(ofColour, cells[start] ?? 0, region)
    for (const cell of patch) {
      for (const next of beside(cell, size)) {
        const other = regionOf[next] ?? -1
        if (other !== -1) {
          add(around, region, other)
          add(around, other, region)
        } else if (cells[next] === cells[start]) {
          regionOf[next] = region
          patch.push(next)
        } else starts.push(next)
      }
    }
  }
  if (count > WORDS * 32) throw new RangeError(`The grid has ${count} regions, over ${WORDS * 32}`)
  return { count, words: Math.ceil(count / 32), colours, around, ofColour }
}

function add(sets: Int32Array, set: number, region: number) {
  const word = set * WORDS + (region >> 5)
  sets[word] = (sets[word] ?? 0) | (1 << (region & 31))
}

function beside(cell: number, size: number): number[] {
  const cells = []
  if (cell % size > 0) cells.push(cell - 1)
  if (cell % size < size - 1) cells.push(cell + 1)
  if (cell >= size) cells.push(cell - size)
  if (cell + size < size * size) cells.push(cell + size)
  return cells
}
