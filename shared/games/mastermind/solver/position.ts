import type { Difficulty } from '../../../engine/difficulty.ts'
import { ATTEMPTS, type Guess } from '../rules.ts'
import { allCodes, fits } from './codes.ts'

/** What the player can know before a guess. */
export interface Position {
  difficulty: Difficulty
  /** The codes that fit all feedback so far. Never empty. */
  possible: string[]
  attemptsLeft: number
}

export function opening(difficulty: Difficulty): Position {
  return { difficulty, possible: allCodes(difficulty), attemptsLeft: ATTEMPTS }
}

export function after(position: Position, guess: Guess): Position {
  const possible = position.possible.filter((code) => fits(code, guess))
  if (possible.length === 0) {
    throw new RangeError(`No code fits the feedback up to the guess ${guess.digits}`)
  }
  return { ...position, possible, attemptsLeft: position.attemptsLeft - 1 }
}
