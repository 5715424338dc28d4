import type { Difficulty } from '../../../engine/difficulty.ts'
import { CODE_LENGTH, DIGITS } from '../rules.ts'

/**
 * The guesses worth comparing, in ascending order. Two digits are twins when swapping them leaves
 * the possible codes as they were: both untried, say, or both ruled out. Guesses that differ only
 * by twins are equally strong, so the lowest stands for them all.
 */
export function distinctGuesses(difficulty: Difficulty, possible: readonly string[]): string[] {
  const digits = Array.from({ length: DIGITS[difficulty] }, (_, digit) => String(digit))
  const codes = new Set(possible)
  const choices = digits.map((digit, index) => ({
    digit,
    lowerTwin: digits
      .slice(0, index)
      .reverse()
      .find((lower) => possible.every((code) => codes.has(swap(code, lower, digit)))),
  }))

  let guesses = ['']
  for (let place = 0; place < CODE_LENGTH; place++) {
    guesses = guesses.flatMap((start) =>
      choices
        .filter(({ lowerTwin }) => lowerTwin === undefined || start.includes(lowerTwin))
        .map(({ digit }) => start + digit),
    )
  }
  return guesses
}

function swap(code: string, a: string, b: string): string {
  let swapped = ''
  for (const digit of code) swapped += digit === a ? b : digit === b ? a : digit
  return swapped
}
