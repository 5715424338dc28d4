import { expect, it } from 'vitest'
import { PLAYER_PATH } from '#shared/protocol/deletion.ts'
import { testPlayer, wonGame } from '#shared/testing/recordings.ts'
import { walletDraws } from '#shared/testing/lottery-draws.ts'
import { refusalOf } from '../../testing/api-client.ts'
import { gameIn, ROOM_GAMES, withRooms, type RoomServer } from '../../testing/room-client.ts'
import { crashingAfter, describeOnEachStore, dumpOf, intercept } from '../../testing/stores.ts'
import { WORLD } from '../operator/accounts.ts'
import { readTotals } from '../operator/totals.ts'
import { rebuild } from '../standings/rebuild.ts'
import type { Store } from '../store/store.ts'
import { GRACE_MS, sweepPlayers } from './delete-player.ts'

const NAME = 'Zuleika'

function remove(server: RoomServer, key: string) {
  return server.send(PLAYER_PATH, { method: 'DELETE', headers: { Authorization: `Bearer ${key}` } })
}

/** A room with one member who stays, and a way to add players with something in every table. */
async function setUp(store: Store) {
  const server = withRooms(store)
  const room = await server.create({ private: false })
  const { code } = room
  const bo = testPlayer('Bo')
  await server.push(bo, [gameIn(code, bo, 3), ...walletDraws(bo.id, 1, [[2]])], code)
  const totals = await readTotals(store, WORLD)

  async function addPlayer() {
    const player = testPlayer(NAME)
    const { id, key } = player
    const draws = walletDraws(id, 1, [[3], [0]]).map((draw) => ({
      ...draw,
      room: { code, season: 1 },
    }))
    const games = [wonGame(id), gameIn(code, player, 5), ...draws]
    await server.push(player, games, code, bo.key)
    await room.visit(bo.key, { synced: [id, bo.id] })
    await store.addTransfer({ id: `t${id}`, player: id, sealed: key, used: false, expiresAt: 1 })
    await store.saveGithubLink({ account: `g${id}`, player: id, sealed: key }, id)

    /** The tables that hold more of the player than a tombstone and a closed share. */
    async function traces(more: { id: string }[] = []) {
      // The index of names spells them in hexadecimal.
      const names = [NAME.toLowerCase(), Buffer.from(NAME.toLowerCase()).toString('hex')]
      const secrets = [...names, key, ...[...games, ...more].map((game) => game.id)]
      const found = (await dumpOf(store)).filter(
        ({ table, row }) =>
          secrets.some((secret) => row.toLowerCase().includes(secret)) ||
          (row.includes(id) && !isBare(table, row, id)),
      )
      return [...new Set(found.map(({ table }) => table))]
    }
    return { ...player, player, traces }
  }

  async function expectOnlyBo() {
    expect(await readTotals(store, WORLD)).toEqual(totals)
    expect(await room.rows()).toEqual(['Bo 3'])
    expect((await server.page()).rows.map(({ name }) => name)).toEqual(['Bo'])
  }

  const sweep = () => sweepPlayers(store, server.clock.now + 2 * GRACE_MS)
  return { server, room, bo, addPlayer, expectOnlyBo, sweep }
}

function isBare(table: string, row: string, id: string): boolean {
  if (table === 'players') return /"deleted":(1|true)/.test(row) && row.includes('"settled":0')
  // MongoDB keeps the latest share inside a sum, so each mention is looked at alone.
  const shares = row.split(id).slice(1)
  const isEmpty = (rest: string) => /^[^[]*\[\]/.test(rest)
  return ['sums', 'shares'].includes(table) && shares.every(isEmpty)
}

describeOnEachStore('deleting a player', (open) => {
  it('leaves nothing but the id, and all that others have', async () => {
    const store = open()
    const { server, room, bo, addPlayer, expectOnlyBo } = await setUp(store)
    const { id, key, traces } = await addPlayer()
    const tables = ['players', 'log', 'standings', 'histories', 'rooms', 'devices', 'transfers']
    expect(await traces()).toEqual(expect.arrayContaining(tables))

    for (let time = 0; time < 2; time++) {
      expect(await (await remove(server, key)).json()).toEqual({ deleted: id })
      expect(await traces()).toEqual([])
      await expectOnlyBo()
    }
    expect((await room.visit()).devices).toMatchObject([{ players: [bo.id] }])
    expect((await server.sync(bo)).entries).toHaveLength(2)
  })

  it('turns a later sync away, and stores nothing of it', async () => {
    const store = open()
    const { server, room, addPlayer } = await setUp(store)
    const [known, neverSynced] = [(await addPlayer()).player, testPlayer(NAME)]
    for (const player of [known, neverSynced]) {
      await remove(server, player.key)
      const before = await dumpOf(store)
      const late = server.tryPush(player, [wonGame(player.id)], room.code)
      expect(await refusalOf(late)).toMatchObject({ status: 410, code: 'deleted' })
      expect(await dumpOf(store)).toEqual(before)
    }
  })

  it.each(['retry', 'sweep'])('is finished by a %s, wherever the server crashed', async (cure) => {
    const store = open()
    const { server, addPlayer, expectOnlyBo, sweep } = await setUp(store)
    // The first step writes the tombstone. Without it, nothing has begun.
    for (let steps = 1, finished = false; !finished; steps++) {
      const { key, traces } = await addPlayer()
      finished = (await remove(withRooms(crashingAfter(steps, store)), key)).ok
      await (cure === 'retry' ? remove(server, key) : sweep())
      expect(await traces(), `after ${steps} steps`).toEqual([])
      await expectOnlyBo()
    }
  })

  it.each(['lives', 'dies'])(
    'outlasts a sync that it overtakes, if that server %s',
    async (fate) => {
      const store = open()
      const { server, room, bo, addPlayer, expectOnlyBo, sweep } = await setUp(store)
      for (let at = 0, overtaken = true; overtaken; at++) {
        const { id, key, player, traces } = await addPlayer()
        let steps = 0
        let reads = 0
        const racing = intercept(store, async (method, step) => {
          if (steps++ === at) {
            await remove(server, key)
            // A sweep this soon must not be the last.
            await sweepPlayers(store, server.clock.now)
          }
          const lastCheck = method === 'findPlayers' && reads++ > 0
          if (lastCheck && fate === 'dies') throw new Error('Crash')
          return step()
        })
        const games = [gameIn(room.code, player, 9), ...walletDraws(id, 2, [[1]])]
        const renamed = { ...player, name: `${NAME} B`, renames: 1 }
        await withRooms(racing).tryPush(renamed, games, room.code, bo.key)

        overtaken = steps > at
        if (!overtaken) await remove(server, key)
        if (fate === 'dies') await sweep()
        expect(await traces(games), `at step ${at}`).toEqual([])
        await expectOnlyBo()
      }
    },
  )

  it('is not undone by a rebuild, even if it has got no further than the tombstone', async () => {
    const store = open()
    const { server, addPlayer, expectOnlyBo, sweep } = await setUp(store)
    const { id, key, traces } = await addPlayer()
    await remove(withRooms(crashingAfter(1, store)), key)
    expect(await rebuild(store, ROOM_GAMES)).toBe(1)
    expect((await server.page({ player: id })).own).toBeNull()

    await sweep()
    await rebuild(store, ROOM_GAMES)
    expect(await traces()).toEqual([])
    expect(await store.listUnswept('', 9)).toEqual([])
    await expectOnlyBo()
  })

  it('keeps a seat that has another player, and never gives out a seat’s id again', async () => {
    const server = withRooms(open())
    const room = await server.create()
    const [first, second] = [testPlayer('Ada'), testPlayer('Ada')]
    await room.play(first, 1)
    await room.play(second, 2)
    await remove(server, first.key)
    expect(await room.rows()).toEqual(['Ada 2'])

    await remove(server, second.key)
    await room.join(testPlayer('Cai'))
    expect((await room.visit()).seats).toMatchObject([{ id: 2, name: 'Cai' }])
  })

  it('needs the key, which the id cannot stand in for', async () => {
    const server = withRooms(open())
    const ada = testPlayer('Ada')
    await server.sync(ada)
    expect(await refusalOf(remove(server, ada.id))).toMatchObject({ status: 401, code: 'no-key' })
    expect(await server.pointsOf(ada)).toBe(0)
  })
})
