import type { Random } from '../../engine/random.ts'
import { ODDS } from './odds.ts'
import { countHits, payout, randomTicket, TICKET_PRICE } from './tickets.ts'

export const MOST_SIMULATED = 100_000
const MOST_REPORTS = 200

export interface Simulation {
  played: number
  /** Winnings less stakes. It starts at 0 and may go below. */
  balance: number
  /** How many tickets had 0 hits, 1 hit, and so on. */
  hits: number[]
  /** The balance at the start and at each report since. */
  history: { played: number; balance: number }[]
}

/** Plays each ticket in a draw of its own, so that all are independent, and reports as it goes. */
export function* simulate(tickets: number, random: Random): Generator<Simulation> {
  if (!Number.isInteger(tickets) || tickets < 1 || tickets > MOST_SIMULATED) {
    throw new RangeError(`Cannot simulate ${tickets} tickets`)
  }
  const stride = Math.ceil(tickets / MOST_REPORTS)
  const hits = ODDS.map(() => 0)
  let balance = 0
  let history = [{ played: 0, balance }]

  for (let played = 1; played <= tickets; played++) {
    const ticket = randomTicket(random)
    const drawn = randomTicket(random)
    const count = countHits(ticket, drawn)
    hits[count] = (hits[count] ?? 0) + 1
    balance += payout([ticket], drawn).winnings - TICKET_PRICE
    if (played % stride === 0 || played === tickets) {
      history = [...history, { played, balance }]
      yield { played, balance, hits: [...hits], history }
    }
  }
}
