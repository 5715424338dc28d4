import { HIGHEST_NUMBER, NUMBERS_PER_TICKET, payout, TICKET_PRICE } from './tickets.ts'

/** The ways to pick `count` of `from` things. Every partial product is whole, so it is exact. */
function choose(from: number, count: number): number {
  let ways = 1
  for (let i = 1; i <= count; i++) ways = (ways * (from - count + i)) / i
  return ways
}

function winningsFor(hits: number): number {
  const drawn = Array.from({ length: NUMBERS_PER_TICKET }, (_, i) => i + 1)
  const ticket = drawn.map((number) => number + NUMBERS_PER_TICKET - hits)
  return payout([ticket], drawn).winnings
}

export const POSSIBLE_TICKETS = choose(HIGHEST_NUMBER, NUMBERS_PER_TICKET)

/** By hits: how many of the possible tickets get them in any one draw, and what each is paid. */
export const ODDS = Array.from({ length: NUMBERS_PER_TICKET + 1 }, (_, hits) => {
  const tickets =
    choose(NUMBERS_PER_TICKET, hits) *
    choose(HIGHEST_NUMBER - NUMBERS_PER_TICKET, NUMBERS_PER_TICKET - hits)
  return { hits, tickets, chance: tickets / POSSIBLE_TICKETS, winnings: winningsFor(hits) }
})

/** What the average ticket is paid, once the operator has withheld its profit. */
export const EXPECTED_WINNINGS =
  ODDS.reduce((sum, { tickets, winnings }) => sum + tickets * winnings, 0) / POSSIBLE_TICKETS

/** The coins that so many tickets gain on average, which is a loss. */
export function expectedBalance(tickets: number): number {
  return tickets * EXPECTED_WINNINGS - tickets * TICKET_PRICE
}
