import { expect, test } from 'vitest'
import { dealGrid } from '../../games/flood/grid.ts'
import { solveFlood } from '../../games/flood/solver/solve.ts'
import { findFault, measure } from './measure.ts'

const sample = { name: 'Line 1', grid: dealGrid(14, 7, 'measure'), colours: 7, optimal: null }

function tickingClock() {
  let ms = 0
  return () => ms++
}

test.each([0, 1.5])('counts only the first answer in a budget of %d ticks', (budget) => {
  const [first] = solveFlood(sample.grid)
  const { moves, proved } = measure(sample, budget, tickingClock())
  expect({ moves, proved }).toEqual(first)
  expect(proved).toBe(false)
})

test('finds fault with a solution that falls short or contradicts the known optimum', () => {
  const exact = measure(sample, Infinity, tickingClock())
  const { length } = exact.moves
  expect(findFault({ ...exact, optimal: length })).toBeNull()
  expect(findFault({ ...exact, optimal: length - 1, proved: false })).toBeNull()
  expect(findFault({ ...exact, optimal: length - 1 })).toMatch(/^proved to need/)
  expect(findFault({ ...exact, optimal: length + 1 })).toMatch(/^filled in/)
  expect(findFault({ ...exact, moves: exact.moves.slice(0, -1) })).toMatch(/does not fill/)
})
