import { describe, expect, it } from 'vitest'
import { Illegal } from '../../engine/rules.ts'
import { ALL_COINS } from './account.ts'
import { EXPECTED_WINNINGS, expectedBalance, ODDS, POSSIBLE_TICKETS } from './odds.ts'
import { lottery } from './rules.ts'
import { countHits, HIGHEST_NUMBER, payout, type Ticket } from './tickets.ts'

function* subsets(size: number, chosen: number[] = []): Generator<number[], void, void> {
  if (chosen.length === size) return yield chosen
  for (let next = (chosen.at(-1) ?? 0) + 1; next <= HIGHEST_NUMBER; next++) {
    yield* subsets(size, [...chosen, next])
  }
}

it('computes the odds and the winnings that checking every ticket finds', () => {
  const drawn = [39, 1, 17, 22, 8]
  const counts = [0, 0, 0, 0, 0, 0]
  let winnings = 0
  for (const ticket of subsets(5)) {
    const hits = countHits(ticket, drawn)
    counts[hits] = (counts[hits] ?? 0) + 1
    winnings += payout([ticket], drawn).winnings
  }

  expect(counts).toEqual([278_256, 231_880, 59_840, 5610, 170, 1])
  expect(ODDS.map(({ tickets }) => tickets)).toEqual(counts)
  expect(POSSIBLE_TICKETS).toBe(575_757)
  expect(EXPECTED_WINNINGS).toBe(winnings / 575_757)
  expect(expectedBalance(575_757)).toBeCloseTo(winnings - 575_757 * 500)
})

function realDraw(seed: string): Ticket {
  const start = lottery.start({ wallet: 0, drawNumber: 1, openingBalance: ALL_COINS }, seed)
  const bought = lottery.play(start, [[1, 2, 3, 4, 5]], 0)
  const over = bought instanceof Illegal ? bought : lottery.play(bought, 'draw', 0)
  if (over instanceof Illegal || !over.drawn) throw new Error('The draw was refused')
  return over.drawn
}

/** Pearson's sum over how often each single number (size 1) or each pair (size 2) was drawn. */
function pearson(draws: Ticket[], size: 1 | 2): number {
  const counts = [...subsets(size)].map(
    (cell) => draws.filter((drawn) => cell.every((number) => drawn.includes(number))).length,
  )
  const expected = counts.reduce((sum, count) => sum + count) / counts.length
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)
}

// A draw's numbers are not independent, so Pearson's sums need rescaling, and the pairs' sum holds a
// multiple of the singles'. The weights are eigenvalues of the counts' covariance, for 5 of 39.
function chiSquare(draws: Ticket[]) {
  const singles = pearson(draws, 1) / (34 / 38)
  const pairs = (pearson(draws, 2) - ((4 * 34) / 37) * singles) / ((34 * 33) / (37 * 36))
  return { singles, pairs }
}

describe('a chi-square test', () => {
  // Fair draws pass each bound 999 times in 1,000, with 38 and 702 degrees of freedom.
  const SINGLES = { least: 16.6, most: 70.7 }
  const PAIRS = { least: 591.9, most: 823.5 }
  const draws = Array.from({ length: 20_000 }, (_, i) => realDraw(`draw ${i}`))

  it('finds the game’s draws uniform in single numbers and in pairs', () => {
    const { singles, pairs } = chiSquare(draws)
    expect(singles).toBeGreaterThan(SINGLES.least)
    expect(singles).toBeLessThan(SINGLES.most)
    expect(pairs).toBeGreaterThan(PAIRS.least)
    expect(pairs).toBeLessThan(PAIRS.most)
  })

  it('catches a number that loses one draw in five', () => {
    const biased = draws.filter((drawn, i) => !drawn.includes(39) || i % 5 > 0)
    expect(chiSquare(biased).singles).toBeGreaterThan(SINGLES.most)
  })

  it('catches runs of neighbours, which single numbers do not show', () => {
    const run = ([first = 1]: Ticket) => [0, 1, 2, 3, 4].map((i) => 1 + ((first + i) % 39))
    const { singles, pairs } = chiSquare(draws.map((drawn, i) => (i % 50 ? drawn : run(drawn))))
    expect(singles).toBeLessThan(SINGLES.most)
    expect(pairs).toBeGreaterThan(PAIRS.most)
  })
})
