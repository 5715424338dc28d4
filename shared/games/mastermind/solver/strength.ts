import { distinctGuesses } from './distinct-guesses.ts'
import type { Position } from './position.ts'
import { splitter } from './split.ts'

/** More than any effort, so that with the attempts running out a win matters before speed. */
const COST_OF_A_LOSS = 1e9

/** Rates guesses in a position. Lower is stronger, and whole numbers keep ties exact. */
export function rater({ possible, attemptsLeft }: Position): (guess: string) => number {
  const split = splitter(possible)
  const costs = Array.from({ length: possible.length + 1 }, (_, size) =>
    size === 0 ? 0 : costOfPart(size, attemptsLeft - 1),
  )
  return (guess) => split(guess).reduce((total, size) => total + (costs[size] ?? 0), 0)
}

/** The guess with the lowest rating, and of several the lowest in number. */
export function strongestGuess(position: Position): string {
  const rate = rater(position)
  let best = { guess: '', cost: Infinity }
  for (const guess of distinctGuesses(position.difficulty, position.possible)) {
    const cost = rate(guess)
    if (cost < best.cost) best = { guess, cost }
  }
  return best.guess
}

/** What it costs to be left with this many codes. */
function costOfPart(size: number, attemptsLeft: number): number {
  const losses = attemptsLeft <= 1 ? size - attemptsLeft : 0
  return losses * COST_OF_A_LOSS + Math.round(1000 * size * effortToFind(size))
}

/**
 * Entropy's logarithm, with two constants tuned on the benchmark. The offset rewards a guess that
 * may be the code, and the exponent favours splitting into many parts.
 */
function effortToFind(size: number): number {
  return 0.75 + Math.log(size) ** 0.85
}
