import fc from 'fast-check'
import { expect, test } from 'vitest'
import { judge } from '../../engine/judge.ts'
import { seededRandom } from '../../engine/random.ts'
import type { Recording } from '../../protocol/recording.ts'
import { contributionsOf, worldBoardId } from '../../standings/boards.ts'
import { foldScore, type Tally } from '../../standings/fold.ts'
import { lotteryRecording, walletDraws, walletReset } from '../../testing/lottery-draws.ts'
import { testPlayer } from '../../testing/recordings.ts'
import { GAMES } from '../index.ts'
import { accountOf, BALANCE, nextWallet, TOTALS } from './account.ts'
import type { Config, Move } from './rules.ts'
import { payout } from './tickets.ts'

const ada = testPlayer().id
const ticket = [1, 2, 3, 4, 5]
const tickets = (count: number) => Array.from({ length: count }, () => ticket)

/** Folds every recording that it is given. Dropping repeats is the log's job. */
function accountAfter(recordings: Recording[]) {
  const tallies = new Map<string, Tally>()
  for (const recording of recordings) {
    const judgement = judge(GAMES, ada, recording)
    if (judgement.verdict !== 'legal') throw new Error(judgement.reason)
    for (const score of contributionsOf(judgement.summary)) {
      tallies.set(score.board, foldScore(score.fold, tallies.get(score.board), score))
    }
  }
  return accountOf(tallies.get(worldBoardId(TOTALS.key)), tallies.get(worldBoardId(BALANCE.key)))
}

test('two tickets, one with 2 hits, leave the player 9,900 and the operator 100', () => {
  const paid = payout([ticket, [6, 7, 8, 9, 10]], [1, 2, 37, 38, 39])
  expect(paid).toEqual({ prize: 1000, profit: 100, winnings: 900 })
  const account = accountAfter(walletDraws(ada, 1, [[2, 0]]))
  expect(account).toEqual({ balance: 9900, winnings: 900, tickets: 2, draws: 1 })
})

test.each([
  [0, 9500],
  [1, 9500],
  [3, 18_500],
  [4, 234_500],
  [5, 9_009_500],
])('a ticket with %i hits leaves %i coins', (hits, balance) => {
  expect(accountAfter(walletDraws(ada, 1, [[hits]])).balance).toBe(balance)
})

test.each<[string, Move[], Partial<Config>?]>([
  ['No tickets yet', ['draw']],
  ['at least 1 ticket', [[], 'draw']],
  ['already bought', [[ticket], [ticket], 'draw']],
  ['Not enough coins', [tickets(21), 'draw']],
  ['at most 100 tickets', [tickets(101), 'draw'], { drawNumber: 2, openingBalance: 1e6 }],
  ['4 is repeated', [[[1, 2, 3, 4, 4]], 'draw']],
  ['40 is not a whole number from 1 to 39', [[[1, 2, 3, 4, 40]], 'draw']],
  ['needs 5 numbers, not 6', [[[...ticket, 6]], 'draw']],
  ['opens with 10000 coins', [[ticket], 'draw'], { openingBalance: 20_000 }],
  ['is a reset', ['reset']],
  ['is a reset', [[ticket], 'draw'], { drawNumber: 0 }],
  ['already over', [[ticket], 'draw', 'draw']],
  ['not finished', [[ticket]]],
])('a recording is rejected with "%s"', (reason, moves, change = {}) => {
  const config = { wallet: 1, drawNumber: 1, openingBalance: 10_000, ...change }
  const judgement = judge(GAMES, ada, lotteryRecording(ada, config, moves))
  expect(judgement.verdict === 'rejected' && judgement.reason).toContain(reason)
})

test('draws and resets give the same account in any order', () => {
  const all = [
    ...walletDraws(ada, 1_999_999_999, [[3], [0, 0], [2]]),
    walletReset(ada, 2_000_000_000),
    ...walletDraws(ada, 2_000_000_000, [[2, 0], [1]]),
  ]
  fc.assert(
    fc.property(fc.shuffledSubarray(all, { minLength: all.length }), (arrived) => {
      expect(accountAfter(arrived)).toEqual({
        balance: 9400,
        winnings: 10_800,
        tickets: 7,
        draws: 5,
      })
    }),
    { seed: 4 },
  )
})

test('a new wallet is one generation above the newest known', () => {
  const random = seededRandom('wallets')
  const opened = [0, 1e9, 2e9 - 1].map((newest) => nextWallet(newest, random))
  expect(opened.map((wallet) => Math.floor(wallet / 1e9))).toEqual([1, 2, 2])
})
