import type { Totals } from '#shared/protocol/operator.ts'
import type { Standing } from '../store/standings.ts'
import type { Store } from '../store/store.ts'
import { accountBoards, accountIn, type Scope } from './accounts.ts'

const sumOf = (scope: Scope) => `${scope}accounts`

/**
 * Makes the totals hold the account that these standings give, which must include all the player has
 * on `accountBoards`. It is safe to repeat or to race.
 */
export async function countAccount(
  store: Store,
  scope: Scope,
  player: string,
  held: Standing[],
): Promise<void> {
  const standings = held.filter(({ board }) => accountBoards(scope).includes(board))
  const { balance, winnings, tickets, draws } = accountIn(scope, standings, player)
  await store.advanceShare({
    sum: sumOf(scope),
    player,
    values: [1, balance, winnings, tickets, draws],
    // Standings only advance, so a reading that caught one of them behind loses to a later one.
    version: standings.reduce((version, { upTo }) => version + upTo, 0),
  })
}

/** Takes a deleted player out of the totals for good. */
export function closeAccount(store: Store, scope: Scope, player: string): Promise<void> {
  return store.closeShare(sumOf(scope), player)
}

export async function readTotals(store: Store, scope: Scope): Promise<Totals> {
  const sum = await store.readSum(sumOf(scope))
  const [players = 0, balance = 0, winnings = 0, tickets = 0, draws = 0] = sum
  return { players, balance, winnings, tickets, draws }
}
