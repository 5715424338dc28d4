import type { Fold, Rules } from '#shared/engine/rules.ts'
import {
  contributionsOf,
  openingTally,
  worldBoardId,
  type Contribution,
} from '#shared/standings/boards.ts'
import { foldScore, type Tally } from '#shared/standings/fold.ts'
import { roomOfBoard } from '#shared/standings/placement.ts'
import { openAccount, settleAccounts } from '../operator/settle-accounts.ts'
import type { SummaryEntry } from '../store/log.ts'
import type { Player } from '../store/players.ts'
import type { Standing } from '../store/standings.ts'
import type { Store } from '../store/store.ts'
import { positionOf } from './position.ts'

const ENTRIES_PER_STEP = 500

type LoggedScore = Contribution & Pick<SummaryEntry, 'number'>

/**
 * Brings a player's standings up to entry `upTo` of their log. A standing depends only on the log
 * up to its own `upTo`, so this can crash at any point, be repeated, or race with itself.
 * Gives the codes of the rooms whose boards it reached.
 */
export async function settle(
  store: Store,
  games: readonly Rules[],
  { id, name, settled }: Player,
  upTo: number,
): Promise<Set<string>> {
  const listed = name !== null
  const rooms = new Set<string>()
  if (listed && settled === 0) await openAccount(store, id)
  for (let after = settled; after < upTo; after += ENTRIES_PER_STEP) {
    const last = Math.min(after + ENTRIES_PER_STEP, upTo)
    const scores = await scoresOf(store, await store.readSummaries(id, after, last))
    await foldScores(store, id, scores)
    for (const code of roomsOf(scores)) rooms.add(code)
    // The mark comes last, so whatever a crash leaves undone still lies beyond it.
    await store.markSettled(id, last)
  }
  if (listed) await openBoards(store, games, id)
  return rooms
}

/** The boards of a deleted room stay empty, through late games and rebuilds too. */
async function scoresOf(store: Store, entries: SummaryEntry[]): Promise<LoggedScore[]> {
  const scores = entries.flatMap(({ number, summary }) =>
    contributionsOf(summary).map((contribution) => ({ ...contribution, number })),
  )
  const deleted = new Set<string | undefined>()
  for (const code of roomsOf(scores)) if ((await store.findRoom(code))?.deleted) deleted.add(code)
  return scores.filter(({ board }) => !deleted.has(roomOfBoard(board)))
}

function roomsOf(scores: Contribution[]): Set<string> {
  return new Set(scores.flatMap(({ board }) => roomOfBoard(board) ?? []))
}

async function foldScores(store: Store, player: string, scores: LoggedScore[]): Promise<void> {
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
