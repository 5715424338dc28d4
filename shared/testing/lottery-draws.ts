import { seededRandom } from '../engine/random.ts'
import { ALL_COINS } from '../games/lottery/account.ts'
import { drawId } from '../games/lottery/draw-id.ts'
import { lottery, type Config, type Move } from '../games/lottery/rules.ts'
import {
  HIGHEST_NUMBER,
  NUMBERS_PER_TICKET,
  payout,
  randomTicket,
  TICKET_PRICE,
  type Ticket,
} from '../games/lottery/tickets.ts'
import type { Recording } from '../protocol/recording.ts'

const NUMBERS = Array.from({ length: HIGHEST_NUMBER }, (_, i) => i + 1)

/** A recording of these moves, legal or not. */
export function lotteryRecording(player: string, config: Config, moves: Move[]): Recording {
  return {
    id: drawId(player, config),
    player,
    game: lottery.game,
    version: lottery.version,
    config,
    origin: { kind: 'free' },
    moves: moves.map((move) => [0, move]),
    playedAt: 1_800_000_000_000 + config.drawNumber * 60_000,
  }
}

/** The numbers that a draw will give. */
function numbersOf(id: string): Ticket {
  return randomTicket(seededRandom(id))
}

function ticketWithHits(drawn: Ticket, hits: number): Ticket {
  const misses = NUMBERS.filter((number) => !drawn.includes(number))
  return [...drawn.slice(0, hits), ...misses].slice(0, NUMBERS_PER_TICKET)
}

/** A wallet's draws from the first on. Each is given as its tickets' hits: `[[2, 0], [1]]`. */
export function walletDraws(player: string, wallet: number, draws: number[][]): Recording[] {
  let balance = ALL_COINS
  return draws.map((hits, i) => {
    const config = { wallet, drawNumber: i + 1, openingBalance: balance }
    const drawn = numbersOf(drawId(player, config))
    const tickets = hits.map((count) => ticketWithHits(drawn, count))
    balance += payout(tickets, drawn).winnings - tickets.length * TICKET_PRICE
    return lotteryRecording(player, config, [tickets, 'draw'])
  })
}

/** The reset that opens a wallet. */
export function walletReset(player: string, wallet: number): Recording {
  return lotteryRecording(player, { wallet, drawNumber: 0, openingBalance: ALL_COINS }, ['reset'])
}
