import { Dexie } from 'dexie'
import { accountOf, BALANCE, TOTALS } from '#shared/games/lottery/account.ts'
import { nameKey } from '#shared/protocol/name.ts'
import type { PlayerRow } from '#shared/protocol/operator.ts'
import { worldBoardId } from '#shared/standings/boards.ts'
import type { Database, Player } from '../storage/database.ts'
import type { DashboardSource, PageQuery } from './source.ts'

/** This device's players. Their accounts are standings, so no game is read to list them. */
export function deviceSource(db: Database): DashboardSource {
  async function rowsOf(players: Player[]): Promise<PlayerRow[]> {
    const standingsOn = (key: string) =>
      db.standings.bulkGet(players.map(({ id }) => [worldBoardId(key), id]))
    const totals = await standingsOn(TOTALS.key)
    const balances = await standingsOn(BALANCE.key)
    return players.map(({ id, name }, i) => ({
      id,
      name,
      hidden: false,
      ...accountOf(totals[i]?.tally, balances[i]?.tally),
    }))
  }

  return {
    players: (search, query) =>
      db.read(async () => {
        const matches = startingWith(search, await db.players.toArray())
        const { items, next } = pageOf(matches.slice(offsetOf(query)), query)
        return { players: await rowsOf(items), next }
      }),

    totals: () =>
      db.read(async () => {
        const rows = await rowsOf(await db.players.toArray())
        const sum = (field: 'balance' | 'winnings' | 'tickets' | 'draws') =>
          rows.reduce((total, row) => total + row[field], 0)
        return {
          players: rows.length,
          balance: sum('balance'),
          winnings: sum('winnings'),
          tickets: sum('tickets'),
          draws: sum('draws'),
        }
      }),

    draws: (player, query) =>
      db.read(async () => {
        const games = await db.finished
          .where('[player+summary.detail.wallet+summary.detail.drawNumber]')
          .between([player, Dexie.minKey], [player, Dexie.maxKey])
          .reverse()
          .offset(offsetOf(query))
          .limit(query.limit + 1)
          .toArray()
        const { items, next } = pageOf(games, query)
        const counted = items.filter(({ state }) => state !== 'rejected')
        return { draws: counted.map(({ recording }) => recording), next }
      }),
  }
}

function startingWith(search: string, players: Player[]): Player[] {
  const start = nameKey(search)
  return players
    .map((player) => ({ player, key: nameKey(player.name) }))
    .filter(({ key }) => key.startsWith(start))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ player }) => player)
}

function offsetOf({ after }: PageQuery): number {
  return Number(after ?? 0)
}

/** Cuts a page from the items that start at its offset. */
function pageOf<Item>(items: Item[], query: PageQuery) {
  const next = items.length > query.limit ? String(offsetOf(query) + query.limit) : null
  return { items: items.slice(0, query.limit), next }
}
