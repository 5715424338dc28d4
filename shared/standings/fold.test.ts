import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Fold } from '../engine/rules.ts'
import { compareValues, foldScore, type Tally } from './fold.ts'

function foldAll(fold: Fold, values: number[][]) {
  return values.reduce<Tally | undefined>(
    (tally, value) => foldScore(fold, tally, { value }),
    undefined,
  )
}

test('sums rank high first and bests low first, part by part', () => {
  const values = [
    [9, 5],
    [10, 1],
    [9, 20],
  ]
  const ranked = (fold: Fold) => [...values].sort((a, b) => compareValues(fold, a, b)).join(' ')
  expect(ranked('sum')).toBe('10,1 9,20 9,5')
  expect(ranked('best')).toBe('9,5 9,20 10,1')
})

test('equal values share a rank, and a missing part is 0', () => {
  expect(compareValues('sum', [3, 1], [3, 1])).toBe(0)
  expect(compareValues('best', [3], [3, 0])).toBe(0)
  expect(compareValues('best', [3], [3, 1])).toBeLessThan(0)
})

test('a sum adds each part', () => {
  expect(foldAll('sum', [[0], [5, 1], [7, 1]])).toEqual({ value: [12, 2] })
})

test('a sum keeps the parts that a shorter score lacks', () => {
  expect(foldAll('sum', [[5, 1], [7]])).toEqual({ value: [12, 1] })
})

test('a best score keeps its detail until it is beaten, not merely matched', () => {
  const held = { value: [4], detail: { ms: 900 } }
  const detail = { ms: 100 }
  expect(foldScore('best', held, { value: [5], detail })).toEqual(held)
  expect(foldScore('best', held, { value: [4], detail })).toEqual(held)
  expect(foldScore('best', held, { value: [3], detail })).toEqual({ value: [3], detail })
})

test("a tally holds none of a score's other fields", () => {
  const score = { board: 'world/flood', value: [4] }
  expect(foldScore('best', undefined, score)).toStrictEqual({ value: [4] })
})

test.each(['sum', 'best'] as const)('a %s is the same in whatever order games arrive', (fold) => {
  const orders = fc
    .array(fc.tuple(fc.nat(5), fc.nat(1000)), { minLength: 1 })
    .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })))
  const commutes = fc.property(orders, ([played, arrived]) => {
    expect(foldAll(fold, arrived)).toEqual(foldAll(fold, played))
  })
  fc.assert(commutes, { seed: 1 })
})
