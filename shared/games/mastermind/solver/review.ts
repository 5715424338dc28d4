import type { Difficulty } from '../../../engine/difficulty.ts'
import { CODE_LENGTH, type Guess } from '../rules.ts'
import { fits } from './codes.ts'
import { after, opening, type Position } from './position.ts'
import { rater, strongestGuess } from './strength.ts'

export interface ReviewedGuess {
  /** Codes still possible before the guess. */
  possible: number
  /** Codes still possible after it. */
  left: number
  /** The index of the first earlier guess whose feedback rules this one out. */
  contradicts: number | null
  /** The coach's guess, or null when the player's was as strong or found the code. */
  stronger: string | null
}

export function reviewGame(difficulty: Difficulty, guesses: readonly Guess[]): ReviewedGuess[] {
  let position = opening(difficulty)
  return guesses.map((guess, index) => {
    const before = position
    position = after(before, guess)
    const contradicted = guesses.slice(0, index).findIndex((past) => !fits(guess.digits, past))
    return {
      possible: before.possible.length,
      left: position.possible.length,
      contradicts: contradicted < 0 ? null : contradicted,
      stronger: strongerThan(guess, before),
    }
  })
}

function strongerThan(guess: Guess, position: Position): string | null {
  if (guess.locations === CODE_LENGTH) return null
  const rate = rater(position)
  const best = strongestGuess(position)
  return rate(best) < rate(guess.digits) ? best : null
}
