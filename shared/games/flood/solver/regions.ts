import type { Grid } from '../grid.ts'

/** A set of regions is this many 32-bit words, enough for a 16×16 grid of lone cells. */
export const WORDS = 8

/** A grid as a graph of its patches of one colour. Region 0 holds the top-left cell. */
export interface Regions {
  count: number
  /** One more than the highest colour. */
  colours: number
  /** For each region, the set of itself and those it touches. */
  around: Int32Array
  /** For each colour, the set of its regions. */
  ofColour: Int32Array
}

export function findRegions({ size, cells }: Grid): Regions {
  const colours = Math.max(...cells) + 1
  const around = new Int32Array(cells.length * WORDS)
  const ofColour = new Int32Array(colours * WORDS)
  const regionOf = new Map<number, number>()
  let count = 0

  // Both loops take in what is pushed meanwhile, so regions are numbered outwards from the corner.
  const starts = [0]
  for (const start of starts) {
    if (regionOf.has(start)) continue
    const region = count++
    const patch = [start]
    regionOf.set(start, region)
    add(around, region, region)
    add(ofColour, cells[start] ?? 0, region)
    for (const cell of patch) {
      for (const next of beside(cell, size)) {
        const other = regionOf.get(next)
        if (other !== undefined) {
          add(around, region, other)
          add(around, other, region)
        } else if (cells[next] === cells[start]) {
          regionOf.set(next, region)
          patch.push(next)
        } else starts.push(next)
      }
    }
  }
  if (count > WORDS * 32) throw new RangeError(`The grid has ${count} regions, over ${WORDS * 32}`)
  return { count, colours, around, ofColour }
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
