import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dealGrid, fill, isFilled, type Grid } from '../grid.ts'
import { PALETTES, SIZES } from '../rules.ts'
import { solveFlood, type Solution } from './solve.ts'

const SEED = 19

/** Tries every move from every position, a depth at a time. */
function bruteForce(start: Grid): number {
  const colours = [...new Set(start.cells)]
  const seen = new Set<string>()
  let grids = [start]
  let moves = 0
  for (; !grids.some(isFilled); moves++) {
    grids = grids
      .flatMap((grid) => colours.map((colour) => fill(grid, colour)))
      .filter(({ cells }) => !seen.has(cells.join('')) && seen.add(cells.join('')))
  }
  return moves
}

function expectToFill(start: Grid, { moves }: Solution) {
  let grid = start
  for (const colour of moves) {
    expect(isFilled(grid) || colour === grid.cells[0], 'an illegal move').toBe(false)
    grid = fill(grid, colour)
  }
  expect(isFilled(grid)).toBe(true)
}

function finalSolution(grid: Grid, widths?: number[]): Solution {
  return [...solveFlood(grid, widths)].reduce((_, later) => later)
}

/** Dealt grids with a few moves already played. */
function positions(sizes: number[], palettes: number[]): fc.Arbitrary<Grid> {
  const played = fc.array(fc.nat(), { maxLength: 4 })
  return fc
    .tuple(fc.constantFrom(...sizes), fc.constantFrom(...palettes), fc.nat(), played)
    .map(([size, colours, seed, moves]) =>
      moves.map((move) => move % colours).reduce(fill, dealGrid(size, colours, String(seed))),
    )
}

function gridOf(size: number, colourAt: (row: number, column: number) => number): Grid {
  const cells = Array.from({ length: size ** 2 }, (_, i) =>
    colourAt(Math.floor(i / size), i % size),
  )
  return { size, cells }
}

test.each([
  ['small grids of many colours', positions([2, 3, 4], PALETTES), 100],
  ['grids of a few colours', positions([5, 6], [3, 4, 5]), 60],
  ['grids of more than 32 regions', positions([8, 9], [3, 4]), 10],
])('proves the same optimum as brute force on %s', (_, grids, numRuns) => {
  fc.assert(
    fc.property(grids, (grid) => {
      const solution = finalSolution(grid)
      expectToFill(grid, solution)
      expect(solution.moves).toHaveLength(bruteForce(grid))
      expect(solution.proved).toBe(true)
    }),
    { seed: SEED, numRuns },
  )
})

test('yields only solutions that fill the grid, each better than the last', () => {
  fc.assert(
    fc.property(positions(SIZES, PALETTES), (grid) => {
      let previous: Solution | undefined
      for (const solution of new Set(solveFlood(grid, [1, 4, 64]))) {
        expectToFill(grid, solution)
        if (previous) {
          expect(previous.proved).toBe(false)
          const gain = previous.moves.length - solution.moves.length
          expect(gain).toBeGreaterThanOrEqual(solution.proved ? 0 : 1)
        }
        previous = solution
      }
      expect(previous).toBeDefined()
    }),
    { seed: SEED, numRuns: 60 },
  )
})

test('never claims a proof for an answer that a wider search beats', () => {
  let beaten = 0
  fc.assert(
    fc.property(positions([8, 10, 12], [5, 6]), fc.integer({ min: 1, max: 4 }), (grid, width) => {
      const narrow = finalSolution(grid, [width])
      const exact = finalSolution(grid)
      if (narrow.moves.length === exact.moves.length) return
      beaten++
      expectToFill(grid, exact)
      expect(narrow.proved).toBe(false)
    }),
    { seed: SEED, numRuns: 300 },
  )
  expect(beaten).toBeGreaterThan(10)
})

test('proves the same optimum for a grid mirrored in its diagonal and recoloured', () => {
  fc.assert(
    fc.property(positions(SIZES, [5, 6]), (grid) => {
      const { size, cells } = grid
      const twin = gridOf(size, (row, column) => 7 - (cells[column * size + row] ?? 0))
      expect(finalSolution(twin).moves).toHaveLength(finalSolution(grid).moves.length)
    }),
    { seed: SEED, numRuns: 40 },
  )
})

test('pauses often in a long search, with the same object while there is no news', () => {
  const yields = [...solveFlood(dealGrid(16, 8, 'long'))]
  expect(yields.length).toBeGreaterThan(50)
  expect(new Set(yields).size).toBeLessThan(7)
  expect(yields.at(-1)?.proved).toBe(true)
})

test('needs no moves for a filled grid', () => {
  expect([...solveFlood(gridOf(10, () => 3))]).toEqual([{ moves: [], proved: true }])
})

test('solves a grid in which each of 256 cells is its own region', () => {
  const chessboard = gridOf(16, (row, column) => (row + column) % 2)
  expect(finalSolution(chessboard)).toMatchObject({ moves: { length: 30 }, proved: true })
})

test('refuses a grid with more regions than it has room for', () => {
  const chessboard = gridOf(17, (row, column) => (row + column) % 2)
  expect(() => finalSolution(chessboard)).toThrow('The grid has 289 regions, over 256')
})
