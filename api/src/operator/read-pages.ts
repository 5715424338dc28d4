import * as v from 'valibot'
import type { DrawsPage, PlayersPage } from '#shared/protocol/operator.ts'
import { AcceptedRecordingSchema } from '#shared/protocol/recording.ts'
import { namePosition } from '../store/name-position.ts'
import type { Store } from '../store/store.ts'
import { accountBoards, accountIn, drawsBoard, WORLD, type Scope } from './accounts.ts'

interface Paging {
  after?: string
  limit: number
}

const StoredRecordingSchema = v.pipe(v.string(), v.parseJson(), AcceptedRecordingSchema)

export async function readWorldPlayers(
  store: Store,
  { search = '', after = '', limit }: Paging & { search?: string },
): Promise<PlayersPage> {
  const found = await store.searchPlayers(search, after, limit + 1)
  const page = found.slice(0, limit).map(({ id, name, hidden }) => ({ id, name, hidden }))
  return {
    players: await withAccounts(store, WORLD, page),
    next: nextOf(found, limit, namePosition),
  }
}

export async function readDraws(
  store: Store,
  scope: Scope,
  player: string,
  { after = '', limit }: Paging,
): Promise<DrawsPage> {
  const found = await store.listHistory(player, drawsBoard(scope), after, limit + 1)
  return {
    draws: found.slice(0, limit).map(({ recording }) => v.parse(StoredRecordingSchema, recording)),
    next: nextOf(found, limit, ({ position }) => position),
  }
}

async function withAccounts<Row extends { id: string }>(store: Store, scope: Scope, rows: Row[]) {
  const ids = rows.map(({ id }) => id)
  const standings = await store.findStandingsOfAll(ids, accountBoards(scope))
  return rows.map((row) => ({ ...row, ...accountIn(scope, standings, row.id) }))
}

/** One row more than the limit was asked for, to learn whether another page follows. */
function nextOf<Row>(found: Row[], limit: number, positionOf: (row: Row) => string): string | null {
  const last = found[limit - 1]
  return last && found.length > limit ? positionOf(last) : null
}
