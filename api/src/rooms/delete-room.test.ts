import { expect, it } from 'vitest'
import { LIMITS } from '#shared/protocol/limits.ts'
import { walletDraws } from '#shared/testing/lottery-draws.ts'
import { testPlayer } from '#shared/testing/recordings.ts'
import { refusalOf } from '../../testing/api-client.ts'
import { gameIn, newKey, ROOM_GAMES, withRooms } from '../../testing/room-client.ts'
import { crashingAfter, describeOnEachStore } from '../../testing/stores.ts'
import { rebuild } from '../standings/rebuild.ts'
import type { Store } from '../store/store.ts'
import { DAY_MS, sweepRooms } from './delete-room.ts'

async function playedRoom(store: Store) {
  const server = withRooms(store)
  const room = await server.create()
  const { code } = room
  const ada = { ...testPlayer('Ada'), madeIn: code }
  const draws = walletDraws(ada.id, 1, [[0]]).map((draw) => ({
    ...draw,
    room: { code, season: 1 },
  }))
  await server.push(ada, [gameIn(code, ada, 5), ...draws], code)

  const traces = async () => ({
    named: JSON.stringify([await store.findRoom(code), await store.findPlayers([ada.id])]).includes(
      'Ada',
    ),
    devices: await store.countDevices(code),
    standings: (await store.listStandings(`room/${code}/1/claim-total`, '', 9)).length,
    draws: (await store.listHistory(ada.id, `room/${code}/1/lottery-balance`, '', 9)).length,
  })
  return { server, room, ada, traces }
}

const NONE = { named: false, devices: 0, standings: 0, draws: 0 }

describeOnEachStore('deleting a room', (open) => {
  it('takes its names, devices and boards for good, and keeps the games', async () => {
    const store = open()
    const { room, ada, traces } = await playedRoom(store)
    expect(await traces()).toEqual({ named: true, devices: 1, standings: 1, draws: 1 })
    await room.delete()
    expect(await traces()).toEqual(NONE)

    expect(await room.play(ada, 7)).toMatchObject({
      joins: [{ verdict: 'deleted-room' }],
      verdicts: [{ verdict: 'stored' }],
      head: { number: 3 },
    })
    await rebuild(store, ROOM_GAMES)
    expect(await traces()).toEqual(NONE)
  })

  it('is finished by the next sweep, wherever the server crashed', async () => {
    const store = open()
    for (let steps = 0, finished = false; !finished; steps++) {
      const { server, room, traces } = await playedRoom(store)
      const dying = withRooms(crashingAfter(steps, store)).roomOf(room.code, room.hostKey)
      finished = (await dying.delete()).ok
      const before = await traces()
      await sweepRooms(store, server.clock.now)
      expect(await traces(), `after ${steps} steps`).toEqual(before.named ? before : NONE)
    }
  })

  it('never frees its code', async () => {
    let draws = 0
    // The first room's key and code, and the second's key and first code, are all twos.
    const server = withRooms(open(), { randomBelow: () => Number(draws++ >= 44) })
    const first = await server.create()
    await first.delete()
    expect([first.code, (await server.create()).code]).toEqual(['222222', '333333'])
  })

  it('happens by itself to a room that nobody visits, and not a day early', async () => {
    const store = open()
    const { server, room, traces } = await playedRoom(store)
    const visited = await server.create()
    server.clock.now += LIMITS.roomIdleDays * DAY_MS
    await sweepRooms(store, server.clock.now)
    expect(await traces()).toMatchObject({ named: true })

    await visited.visit(newKey())
    await sweepRooms(store, server.clock.now + 2 * DAY_MS)
    expect(await traces()).toEqual(NONE)
    expect((await refusalOf(room.tryVisit(room.hostKey))).code).toBe('deleted-room')
    expect(await visited.visit()).toMatchObject({ version: 1 })
  })
})
