import fc from 'fast-check'
import { expect, test } from 'vitest'
import { knuth, playEveryCode } from '../../../bench/mastermind-play.ts'
import { anyGame, codesFitting, guessesAt, partSizes } from '../testing/brute-force.ts'
import { suggestGuess } from './hint.ts'
import { after, opening } from './position.ts'
import { rater } from './strength.ts'

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b)
const wasted = (count: number) => Array.from({ length: count }, () => '0011')

test('finds all easy codes in at most 907 guesses, where Knuth’s rule takes 919', () => {
  const games = playEveryCode('easy', suggestGuess)
  expect(games).toHaveLength(256)
  expect(sum(games)).toBeLessThanOrEqual(907)
  expect(sum(playEveryCode('easy', knuth))).toBe(919)
})

test('skipping twin digits never changes the hint', () => {
  fc.assert(
    fc.property(anyGame(4), ({ difficulty, guesses }) => {
      fc.pre(guesses.length > 0)
      const rate = rater(guesses.reduce(after, opening(difficulty)))
      const codes = codesFitting(difficulty, [])
      const costs = codes.map(rate)
      expect(suggestGuess(difficulty, guesses)).toBe(codes[costs.indexOf(Math.min(...costs))])
    }),
    { seed: 1, numRuns: 25 },
  )
})

test.each([0, 7, 8])('names the only code left, after %i wasted guesses', (count) => {
  expect(suggestGuess('hard', guessesAt('9999', [...wasted(count), '9999']))).toBe('9999')
})

test('gives a guess that can win at the last attempt, though another would reveal more', () => {
  const early = guessesAt('9876', ['9870'])
  const last = guessesAt('9876', Array<string>(9).fill('9870'))
  const possible = codesFitting('hard', early)
  expect(possible).not.toContain(suggestGuess('hard', early))
  expect(possible).toContain(suggestGuess('hard', last))
})

test('with two attempts left, wins against as many codes as any guess could', () => {
  const early = guessesAt('1130', ['0123'])
  const late = guessesAt('1130', Array<string>(8).fill('0123'))
  const possible = codesFitting('easy', early)
  const wins = (guess: string) =>
    partSizes(possible, guess).length + Number(possible.includes(guess))
  const most = Math.max(...codesFitting('easy', []).map(wins))
  expect(wins(suggestGuess('easy', early))).toBeLessThan(most)
  expect(wins(suggestGuess('easy', late))).toBe(most)
})

test('refuses feedback that no code could give', () => {
  const guesses = [{ digits: '0123', numbers: 4, locations: 3 }]
  expect(() => suggestGuess('medium', guesses)).toThrow('No code fits the feedback')
})
