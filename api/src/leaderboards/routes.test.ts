import { expect, it } from 'vitest'
import { seededRandom } from '#shared/engine/random.ts'
import { LEADERBOARDS_PATH, type Row } from '#shared/protocol/leaderboard.ts'
import { compareValues } from '#shared/standings/fold.ts'
import { testPlayer } from '#shared/testing/recordings.ts'
import { inProcess, refusalOf, type ApiClient } from '../../testing/api-client.ts'
import { BEST_BOARD, claim, claimGame, TOTAL_BOARD } from '../../testing/claim-game.ts'
import { closedAfterTest, describeOnEachStore } from '../../testing/stores.ts'
import { openSqliteStore } from '../store/sqlite/sqlite-store.ts'

const games = [claimGame]

async function enter(api: ApiClient, name: string, value: number[]) {
  const player = testPlayer(name)
  await api.sync(player, [claim(player.id, value)])
  return player
}

describeOnEachStore('a leaderboard', (open) => {
  it('is empty before anyone plays', async () => {
    const page = await inProcess(open()).page({ player: testPlayer().id })
    expect(page).toEqual({ board: 'number-sort', rows: [], next: null, own: null })
  })

  it.each([
    [TOTAL_BOARD, 'sum'],
    [BEST_BOARD, 'best'],
  ] as const)('pages through %s once, sharing ranks across pages', async (board, fold) => {
    const api = inProcess(open(), { games })
    const random = seededRandom(board)
    const entered: Omit<Row, 'rank'>[] = []
    for (let i = 0; i < 20; i++) {
      const value = [9 + random.below(3), random.below(2)]
      const { id, name } = await enter(api, `Player ${i}`, value)
      entered.push({ player: id, name, value })
    }
    const expected = entered
      .sort((a, b) => compareValues(fold, a.value, b.value) || (a.player < b.player ? -1 : 1))
      .map((row) => {
        const better = entered.filter(({ value }) => compareValues(fold, value, row.value) < 0)
        return { ...row, rank: better.length + 1 }
      })

    const pages = [await api.page({ limit: '4' }, board)]
    for (let after = pages[0]?.next; after; after = pages.at(-1)?.next) {
      pages.push(await api.page({ limit: '4', after }, board))
    }
    expect(pages).toHaveLength(5)
    expect(pages.flatMap(({ rows }) => rows)).toMatchObject(expected)
    for (const row of expected) {
      expect((await api.page({ limit: '4', player: row.player }, board)).own).toMatchObject(row)
    }
  })

  it('repeats nobody when a newcomer takes the lead between pages', async () => {
    const api = inProcess(open(), { games })
    await enter(api, 'First', [2])
    await enter(api, 'Second', [1])
    const { next } = await api.page({ limit: '1' }, TOTAL_BOARD)
    await enter(api, 'Newcomer', [3])
    const { rows } = await api.page({ after: next ?? '' }, TOTAL_BOARD)
    expect(rows).toMatchObject([{ name: 'Second', rank: 3 }])
  })

  it("shows the detail of a player's best game, and adds up tuples", async () => {
    const api = inProcess(open(), { games })
    const ada = testPlayer()
    await api.sync(ada, [claim(ada.id, [5, 9], 100), claim(ada.id, [5, 2], 200)])
    await api.sync(ada, [claim(ada.id, [5, 2], 300), claim(ada.id, [6, 0], 400)])
    const { rows } = await api.page({}, BEST_BOARD)
    expect(rows).toMatchObject([{ value: [5, 2], detail: { atMs: 200 } }])
    expect((await api.page({}, TOTAL_BOARD)).rows).toMatchObject([{ value: [21, 13] }])
  })
})

it.each([
  ['chess', 404, 'no such leaderboard'],
  ['%E0%A4%A', 404, 'no such leaderboard'],
  ['number-sort?limit=0', 400, 'limit: Expected a whole number from 1 to 100'],
  ['number-sort?limit=101', 400, 'limit:'],
  ['number-sort?limit=1.5', 400, 'limit:'],
  ['number-sort?after=%00', 400, 'after:'],
  ['number-sort?player=Ada', 400, 'player:'],
])('refuses %s by name', async (path, status, cause) => {
  const { send } = inProcess(closedAfterTest(openSqliteStore()))
  const refusal = await refusalOf(send(`${LEADERBOARDS_PATH}/${path}`))
  expect(refusal).toMatchObject({ status, message: expect.stringContaining(cause) })
})
