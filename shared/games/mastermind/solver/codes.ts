import type { Difficulty } from '../../../engine/difficulty.ts'
import { feedback } from '../feedback.ts'
import { CODE_LENGTH, DIGITS, type Guess } from '../rules.ts'

/** Every code of a level, in ascending order. */
export function allCodes(difficulty: Difficulty): string[] {
  const base = DIGITS[difficulty]
  return Array.from({ length: base ** CODE_LENGTH }, (_, index) =>
    index.toString(base).padStart(CODE_LENGTH, '0'),
  )
}

/** Whether this code would have given the guess the feedback that it got. */
export function fits(code: string, guess: Guess): boolean {
  const { numbers, locations } = feedback(code, guess.digits)
  return numbers === guess.numbers && locations === guess.locations
}
