import fc from 'fast-check'
import { DIFFICULTIES, type Difficulty } from '../../../engine/difficulty.ts'
import type { Feedback } from '../feedback.ts'
import { DIGITS, type Guess } from '../rules.ts'

const TEN_DIGITS = '0123456789'.split('')

/** Feedback as the rules word it, sharing no code with the game. */
export function plainFeedback(code: string, guess: string): Feedback {
  const count = (text: string, digit: string) => text.split(digit).length - 1
  const shared = TEN_DIGITS.filter((digit) => guess.includes(digit)).map((digit) =>
    Math.min(count(code, digit), count(guess, digit)),
  )
  return {
    numbers: shared.reduce((a, b) => a + b),
    locations: [0, 1, 2, 3].filter((place) => code[place] === guess[place]).length,
  }
}

export function guessesAt(code: string, played: string[]): Guess[] {
  return played.map((digits) => ({ digits, ...plainFeedback(code, digits) }))
}

export function codesFitting(difficulty: Difficulty, guesses: Guess[]): string[] {
  const digits = TEN_DIGITS.slice(0, DIGITS[difficulty])
  const extend = (starts: string[]) => starts.flatMap((start) => digits.map((next) => start + next))
  return extend(extend(extend(digits))).filter((code) =>
    guesses.every((guess) => {
      const { numbers, locations } = plainFeedback(code, guess.digits)
      return numbers === guess.numbers && locations === guess.locations
    }),
  )
}

/** How many codes give each feedback other than a win, smallest part first. */
export function partSizes(codes: string[], guess: string): number[] {
  const sizes = new Map<string, number>()
  for (const code of codes.filter((other) => other !== guess)) {
    const key = JSON.stringify(plainFeedback(code, guess))
    sizes.set(key, (sizes.get(key) ?? 0) + 1)
  }
  return [...sizes.values()].sort((a, b) => a - b)
}

export function anyCode(difficulty: Difficulty): fc.Arbitrary<string> {
  const unit = fc.constantFrom(...TEN_DIGITS.slice(0, DIGITS[difficulty]))
  return fc.string({ unit, minLength: 4, maxLength: 4 })
}

/** An unfinished game of random guesses. */
export function anyGame(maxLength: number, levels: readonly Difficulty[] = DIFFICULTIES) {
  return fc.constantFrom(...levels).chain((difficulty) =>
    fc
      .tuple(anyCode(difficulty), fc.array(anyCode(difficulty), { maxLength }))
      .filter(([code, played]) => !played.includes(code))
      .map(([code, played]) => ({ difficulty, code, guesses: guessesAt(code, played) })),
  )
}
