import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fill, isFilled, type Grid } from './grid.ts'

/** Sweeps every pair of cells until the region stops growing. */
function plainFill({ size, cells }: Grid, colour: number): number[] {
  const apart = (a: number, b: number) =>
    Math.abs((a % size) - (b % size)) + Math.abs(Math.floor(a / size) - Math.floor(b / size))
  const region = new Set([0])
  for (const inside of region) {
    for (const [cell, own] of cells.entries()) {
      if (own === cells[0] && apart(inside, cell) === 1) region.add(cell)
    }
  }
  return cells.map((own, cell) => (region.has(cell) ? colour : own))
}

const grids = fc.integer({ min: 1, max: 7 }).chain((size) =>
  fc.record({
    size: fc.constant(size),
    cells: fc.array(fc.nat(2), { minLength: size * size, maxLength: size * size }),
  }),
)

test('a fill recolours just what a plain sweep does', () => {
  fc.assert(
    fc.property(grids, fc.nat(3), (grid, colour) => {
      expect(fill(grid, colour).cells).toEqual(plainFill(grid, colour))
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('a fill neither crosses corners nor wraps from one row to the next', () => {
  const grid = { size: 3, cells: [0, 1, 0, 0, 1, 1, 1, 0, 1] }
  expect(fill(grid, 2).cells).toEqual([2, 1, 0, 2, 1, 1, 1, 0, 1])
  expect(isFilled(fill(grid, 1))).toBe(false)
})
