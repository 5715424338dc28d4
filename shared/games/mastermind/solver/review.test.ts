import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Guess } from '../rules.ts'
import { anyGame, codesFitting, guessesAt, partSizes } from '../testing/brute-force.ts'
import { suggestGuess } from './hint.ts'
import { reviewGame } from './review.ts'

test('counts codes and finds contradictions as brute force does', () => {
  fc.assert(
    fc.property(anyGame(6), ({ difficulty, guesses }) => {
      const fitting = Array.from({ length: guesses.length + 1 }, (_, count) =>
        codesFitting(difficulty, guesses.slice(0, count)),
      )
      const expected = guesses.map(({ digits }, index) => {
        const ruledOutAfter = fitting.findIndex((codes) => !codes.includes(digits))
        return {
          possible: fitting[index]?.length,
          left: fitting[index + 1]?.length,
          contradicts: ruledOutAfter <= index ? ruledOutAfter - 1 : null,
        }
      })
      expect(reviewGame(difficulty, guesses)).toMatchObject(expected)
    }),
    { seed: 1, numRuns: 20 },
  )
})

test('offers the coach’s guess, unless the player’s splits the codes just as well', () => {
  fc.assert(
    fc.property(anyGame(4, ['easy']), ({ guesses }) => {
      const expected = guesses.map(({ digits }, index) => {
        const earlier = guesses.slice(0, index)
        const possible = codesFitting('easy', earlier)
        const hint = suggestGuess('easy', earlier)
        const alike = partSizes(possible, hint).join() === partSizes(possible, digits).join()
        return alike ? null : hint
      })
      expect(reviewGame('easy', guesses).map(({ stronger }) => stronger)).toEqual(expected)
    }),
    { seed: 1 },
  )
})

test('finds no fault in a game that followed the hints', () => {
  const guesses: Guess[] = []
  while (guesses.at(-1)?.locations !== 4) {
    guesses.push(...guessesAt('9096', [suggestGuess('hard', guesses)]))
  }
  expect(reviewGame('hard', guesses).filter(({ stronger }) => stronger)).toEqual([])
})

test('takes any four different digits for as good an opening as the coach’s', () => {
  expect(reviewGame('hard', guessesAt('0135', ['9752']))).toMatchObject([{ stronger: null }])
  expect(reviewGame('hard', guessesAt('0135', ['9999']))).toMatchObject([{ stronger: '0123' }])
})

test('has nothing stronger than the guess that won', () => {
  expect(reviewGame('medium', guessesAt('7777', ['7777']))).toEqual([
    { possible: 4096, left: 1, contradicts: null, stronger: null },
  ])
})
