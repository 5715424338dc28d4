import { expect, test } from 'vitest'
import { describeFeedback, describeReview } from './wording.ts'

test.each([
  [0, 0, '0 correct numbers and 0 correct locations'],
  [1, 0, '1 correct number and 0 correct locations'],
  [2, 1, '2 correct numbers and 1 correct location'],
])('feedback of %i and %i reads "%s"', (numbers, locations, sentence) => {
  expect(describeFeedback({ numbers, locations }).join(' ')).toBe(sentence)
})

test.each([
  [4096, 1200, false, '4,096 codes were possible; this left 1,200.'],
  [1, 1, false, '1 code was possible; this ruled none out.'],
  [1, 1, true, '1 code was possible, and you found it.'],
  [3, 1, true, '3 codes were possible, and you found the right one.'],
])('going from %i codes to %i (won: %s) reads "%s"', (possible, left, won, sentence) => {
  expect(describeReview({ possible, left }, won)).toBe(sentence)
})
