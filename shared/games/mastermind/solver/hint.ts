import type { Difficulty } from '../../../engine/difficulty.ts'
import type { Guess } from '../rules.ts'
import { after, opening } from './position.ts'
import { strongestGuess } from './strength.ts'

/** A strong next guess. It sees only the feedback, never the code. */
export function suggestGuess(difficulty: Difficulty, guesses: readonly Guess[]): string {
  return strongestGuess(guesses.reduce(after, opening(difficulty)))
}
