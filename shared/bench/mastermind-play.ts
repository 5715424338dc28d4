import type { Difficulty } from '../engine/difficulty.ts'
import { feedback } from '../games/mastermind/feedback.ts'
import { ATTEMPTS, type Guess } from '../games/mastermind/rules.ts'
import { allCodes } from '../games/mastermind/solver/codes.ts'
import { distinctGuesses } from '../games/mastermind/solver/distinct-guesses.ts'
import { splitter } from '../games/mastermind/solver/split.ts'

export type Strategy = (difficulty: Difficulty, guesses: Guess[], possible: string[]) => string

/**
 * The number of guesses in each game, one game for every code. A strategy sees only feedback, so
 * games that have gone the same way so far share one call to it.
 */
export function playEveryCode(difficulty: Difficulty, strategy: Strategy): number[] {
  function play(guesses: Guess[], codes: string[]): number[] {
    if (guesses.length === ATTEMPTS) throw new Error(`The strategy loses to ${codes.join(', ')}`)
    const digits = strategy(difficulty, guesses, codes)
    const won = codes.includes(digits) ? [guesses.length + 1] : []
    const others = codes.filter((code) => code !== digits)
    const rest = replies(digits, others).flatMap((part) =>
      play([...guesses, part.guess], part.codes),
    )
    return [...won, ...rest]
  }
  return play([], allCodes(difficulty))
}

/** Each feedback that these codes give to a guess, with the codes that give it. */
export function replies(digits: string, codes: string[]) {
  const parts = new Map<string, { guess: Guess; codes: string[] }>()
  for (const code of codes) {
    const guess = { digits, ...feedback(code, digits) }
    const key = `${guess.numbers} ${guess.locations}`
    const part = parts.get(key) ?? { guess, codes: [] }
    part.codes.push(code)
    parts.set(key, part)
  }
  return [...parts.values()]
}

/** Knuth's rule: the smallest worst case, then a guess that may be the code, then the lowest. */
export const knuth: Strategy = (difficulty, _guesses, possible) => {
  const split = splitter(possible)
  const codes = new Set(possible)
  let best = { guess: '', cost: Infinity }
  for (const guess of distinctGuesses(difficulty, possible)) {
    const worst = split(guess).reduce((a, b) => Math.max(a, b))
    const cost = 2 * worst + (codes.has(guess) ? 0 : 1)
    if (cost < best.cost) best = { guess, cost }
  }
  return best.guess
}
