import fc from 'fast-check'
import { expect, test } from 'vitest'
import { feedback } from './feedback.ts'
import { anyCode, plainFeedback } from './testing/brute-force.ts'

test.each([
  ['0135', '2246', 0, 0],
  ['0135', '2211', 1, 0],
  ['0135', '0156', 3, 2],
  ['0135', '0135', 4, 4],
  ['0011', '1100', 4, 0],
  ['7777', '7077', 3, 3],
])('code %s answers %s with %i numbers and %i locations', (code, guess, numbers, locations) => {
  expect(feedback(code, guess)).toEqual({ numbers, locations })
})

test.each(['easy', 'hard'] as const)('agrees with counting digit by digit on %s', (level) => {
  fc.assert(
    fc.property(anyCode(level), anyCode(level), (code, guess) => {
      expect(feedback(code, guess)).toEqual(plainFeedback(code, guess))
    }),
    { seed: 1, numRuns: 2000 },
  )
})
