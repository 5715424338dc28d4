import { distinctGuesses } from './distinct-guesses.ts'
import type { Position } from './position.ts'
import { splitter } from './split.ts'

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

/** What it costs to be left with this many codes. Near the end, that is the games it would lose. */
function costOfPart(size: number, attemptsLeft: number): number {
  if (attemptsLeft <= 1) return size - attemptsLeft
  return Math.round(1000 * guessesToFind(size))
}

/** An estimate of the guesses needed to find each of this many codes, added up. */
function guessesToFind(size: number): number {
  return 2 * size - 1 + 0.3 * size * Math.log(Math.max(1, size / 2))
}
