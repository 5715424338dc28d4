import type { Fold, Rules } from '#shared/engine/rules.ts'
import { contributionsOf, openingTally, worldBoardId } from '#shared/standings/boards.ts'
import { foldScore, type Tally } from '#shared/standings/fold.ts'
import { openAccount, settleAccounts } from '../operator/settle-accounts.ts'
import type { SummaryEntry } from '../store/log.ts'
import type { Player } from '../store/players.ts'
import type { Standing } from '../store/standings.ts'
import type { Store } from '../store/store.ts'
import { positionOf } from './position.ts'

const ENTRIES_PER_STEP = 500

/**
 * Brings a player's standings up to entry `upTo` of their log. A standing depends only on the log
 * up to its own `upTo`, so this can crash at any point, be repeated, or race with itself.
 */
export async function settle(
  store: Store,
  games: readonly Rules[],
  { id, settled }: Player,
  upTo: number,
): Promise<void> {
  if (settled === 0) await openAccount(store, id)
  for (let after = settled; after < upTo; after += ENTRIES_PER_STEP) {
    const last = Math.min(after + ENTRIES_PER_STEP, upTo)
    await foldEntries(store, id, await store.readSummaries(id, after, last))
    // The mark comes last, so whatever a crash leaves undone still lies beyond it.
    await store.markSettled(id, last)
  }
  await openBoards(store, games, id)
}

async function foldEntries(store: Store, player: string, entries: SummaryEntry[]): Promise<void> {
  const scores = entries.flatMap(({ number, summary }) =>
    contributionsOf(summary).map((contribution) => ({ ...contribution, number })),
  )
  const stored = await standingsOn(store, player, scores)
  const advanced = new Map<string, Standing>()

  for (const { board, fold, number, ...score } of scores) {
    if (number <= (stored.get(board)?.upTo ?? 0)) continue
    const tally = foldScore(fold, (advanced.get(board) ?? stored.get(board))?.tally, score)
    advanced.set(board, standingOf(player, board, fold, tally, number))
  }
  for (const standing of advanced.values()) await store.advanceStanding(standing)
  await settleAccounts(store, player, scores)
}

/** Checked at every sync, because a later release may add boards. */
async function openBoards(store: Store, games: readonly Rules[], player: string): Promise<void> {
  const openings = games
    .flatMap((rules) => rules.boards)
    .flatMap((board) => {
      const tally = openingTally(board)
      return tally ? [standingOf(player, worldBoardId(board.key), board.fold, tally, 0)] : []
    })
  const stored = await standingsOn(store, player, openings)
  for (const opening of openings) {
    if (!stored.has(opening.board)) await store.advanceStanding(opening)
  }
}

async function standingsOn(store: Store, player: string, wanted: { board: string }[]) {
  const standings = await store.findStandings(player, [
    ...new Set(wanted.map(({ board }) => board)),
  ])
  return new Map(standings.map((standing) => [standing.board, standing]))
}

function standingOf(
  player: string,
  board: string,
  fold: Fold,
  tally: Tally,
  upTo: number,
): Standing {
  return { board, player, tally, upTo, position: positionOf(fold, tally.value, player) }
}
