import type { Board } from '#shared/engine/rules.ts'
import { LeaderboardPageSchema, LEADERBOARDS_PATH } from '#shared/protocol/leaderboard.ts'
import { worldBoardId } from '#shared/standings/boards.ts'
import type { Database, Snapshot } from '../storage/database.ts'
import { standingsOn } from '../storage/finished-games.ts'
import { listPlayers } from '../storage/players.ts'
import { RequestFailed, type ApiClient } from '../sync/api-client.ts'
import type { BoardSources } from './merge-board.ts'

/** All that the device knows of a board. */
export function readBoard(db: Database, board: Board): Promise<BoardSources> {
  const id = worldBoardId(board.key)
  return db.read(async () => ({
    board,
    snapshot: await db.snapshots.get(id),
    players: await listPlayers(db),
    standings: await standingsOn(db, id),
  }))
}

/** Replaces the board's snapshot with the server's first page. */
export async function refreshSnapshot(
  db: Database,
  api: ApiClient,
  key: string,
  now: () => number,
) {
  const [player] = await listPlayers(db)
  const { rows, next, own } = await fetchPage(api, key, player ? { player: player.id } : {})
  await db.snapshots.put({ board: worldBoardId(key), rows, next, own, fetchedAt: now() })
}

/** Adds the server's next page to the snapshot. */
export async function extendSnapshot(db: Database, api: ApiClient, key: string, from: Snapshot) {
  if (from.next === null) return
  const { rows, next } = await fetchPage(api, key, { after: from.next })
  await db.snapshots.put({ ...from, rows: [...from.rows, ...rows], next })
}

async function fetchPage(api: ApiClient, key: string, query: Record<string, string>) {
  const path = `${LEADERBOARDS_PATH}/${key}?${new URLSearchParams(query).toString()}`
  const page = await api({ path, reply: LeaderboardPageSchema })
  if (page.board !== key) throw new RequestFailed('intercepted')
  return page
}
