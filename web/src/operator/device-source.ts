import { Dexie } from 'dexie'
import { accountOf, BALANCE, TOTALS } from '#shared/games/lottery/account.ts'
import type { PlayerRow } from '#shared/protocol/operator.ts'
import { worldBoardId } from '#shared/standings/boards.ts'
import { scopesOf, WORLD } from '#shared/standings/placement.ts'
import type { Database, Player } from '../storage/database.ts'
import { isOpenTo } from '../storage/rooms.ts'
import { offsetOf, pageOf, startingWith, totalsOf } from './local-rows.ts'
import type { DashboardSource } from './source.ts'

/**
 * This device's players, less whatever a private room keeps to itself. Their accounts are standings,
 * so no game is read to list them.
 */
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
        const matches = startingWith(search, await listedPlayers(db))
        const { items, next } = pageOf(matches.slice(offsetOf(query)), query)
        return { players: await rowsOf(items), next }
      }),

    totals: () => db.read(async () => totalsOf(await rowsOf(await listedPlayers(db)))),

    draws: (player, query) =>
      db.read(async () => {
        const games = await db.finished
          .where('[player+summary.detail.wallet+summary.detail.drawNumber]')
          .between([player, Dexie.minKey], [player, Dexie.maxKey])
          .reverse()
          .filter(({ summary }) => scopesOf(summary).includes(WORLD))
          .offset(offsetOf(query))
          .limit(query.limit + 1)
          .toArray()
        const { items, next } = pageOf(games, query)
        const counted = items.filter(({ state }) => state !== 'rejected')
        return { draws: counted.map(({ recording }) => recording), next }
      }),
  }
}

/** A player made in a room is listed if it is public, or once a game of theirs counts in the world. */
async function listedPlayers(db: Database): Promise<Player[]> {
  const listed: Player[] = []
  for (const player of await db.players.toArray()) {
    const { id, madeIn } = player
    const inWorld = db.standings
      .where({ player: id })
      .filter(({ board }) => board.startsWith(`${WORLD}/`))
    if (!madeIn || (await inWorld.first()) || (await isOpenTo(db, madeIn, id))) listed.push(player)
  }
  return listed
}
