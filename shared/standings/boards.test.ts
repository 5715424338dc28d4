import { expect, test } from 'vitest'
import { countUp } from '../testing/count-up.ts'
import { contributionsOf, findBoard, openingTally } from './boards.ts'

test('finds a board by its key, and only one that a game feeds', () => {
  expect(findBoard([countUp], 'count-up')).toEqual({ key: 'count-up', fold: 'sum' })
  expect(findBoard([countUp], 'constructor')).toBeUndefined()
})

test('sends scores to the world boards, passing over folds that it does not know', () => {
  const scores = [
    { key: 'points', fold: 'sum', value: [5] },
    { key: 'form', fold: 'mean', value: [2] },
    { key: 'fewest', fold: 'best', value: [3], detail: { ms: 900 } },
  ]
  const summary = { outcome: 'won', hinted: false, durationMs: 900, rank: [], detail: {}, scores }
  expect(contributionsOf(summary)).toEqual([
    { board: 'world/points', fold: 'sum', value: [5] },
    { board: 'world/fewest', fold: 'best', value: [3], detail: { ms: 900 } },
  ])
})

test('a new player has 0 points and no best score', () => {
  expect(openingTally({ fold: 'sum' })).toEqual({ value: [0] })
  expect(openingTally({ fold: 'best' })).toBeUndefined()
})
