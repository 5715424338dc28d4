import type { Difficulty } from '../../engine/difficulty.ts'
import { Illegal } from '../../engine/rules.ts'
import { CODE_LENGTH, outOfRange } from './rules.ts'

const DECIMAL_DIGIT = /^\p{Nd}$/u

/**
 * Spaces, dashes and the commas of several scripts, with the invisible marks that right-to-left
 * keyboards add. A Japanese keyboard's hyphen key types the long-vowel mark.
 */
const SEPARATORS = /[\s\p{Pd}\p{Cf}−ー,，、،]/gu

/** Turns what the player typed into a move, or says what is wrong with it. */
export function parseGuess(typed: string, difficulty: Difficulty): string | Illegal {
  const characters = Array.from(typed.replace(SEPARATORS, ''))
  const count = characters.length
  if (count === 0) return new Illegal(`Your guess is empty: enter ${CODE_LENGTH} digits`)

  const stray = characters.find((character) => !DECIMAL_DIGIT.test(character))
  if (stray) return new Illegal(`“${stray}” is not a digit`)

  if (count !== CODE_LENGTH) {
    const cause = count < CODE_LENGTH ? 'Too few digits' : 'Too many digits'
    return new Illegal(`${cause}: enter ${CODE_LENGTH}, not ${count}`)
  }

  const digits = characters.map(valueOf).join('')
  return outOfRange(digits, difficulty) ?? digits
}

/** Unicode lays out each script's digits as a run from 0 to 9, and some runs adjoin. */
function valueOf(digit: string): number {
  const point = digit.codePointAt(0) ?? 0
  let first = point
  while (DECIMAL_DIGIT.test(String.fromCodePoint(first - 1))) first--
  return (point - first) % 10
}
