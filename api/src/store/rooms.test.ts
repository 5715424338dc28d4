import { expect, it } from 'vitest'
import { describeOnEachStore } from '../../testing/stores.ts'
import type { Room } from './rooms.ts'

function room(code: string, version = 1): Room {
  const race = { game: 'a', version: 1, config: { '$a.b': 1 }, number: 1 }
  return {
    code,
    version,
    deleted: false,
    host: 'hash',
    private: true,
    season: 1,
    locked: false,
    generatedNames: false,
    gamesOff: [],
    seats: [],
    race: { ...race, id: null, ended: false, startsAt: 0 },
  }
}

describeOnEachStore('a store of rooms', (open) => {
  it('lets one of several racing writers add a room, and one replace it', async () => {
    const store = open()
    const added = await Promise.all([1, 2, 3].map(() => store.addRoom(room('AAAAAA'), 5)))
    expect(added.filter(Boolean)).toHaveLength(1)

    const rivals = [1, 2, 3].map((season) => ({ ...room('AAAAAA', 2), season }))
    const won = await Promise.all(rivals.map((rival) => store.replaceRoom(rival)))
    expect(rivals.filter((_, i) => won[i])).toEqual([await store.findRoom('AAAAAA')])
    expect(await store.replaceRoom(room('AAAAAA', 4))).toBe(false)
    expect(await store.findRoom('BBBBBB')).toBeNull()
  })

  it('lists a room as idle by its last noted visit', async () => {
    const store = open()
    await store.addRoom(room('AAAAAA'), 10)
    await store.touchRoom('AAAAAA', 15, 10)
    expect(await store.listIdleRooms(11, 5)).toEqual(['AAAAAA'])
    await store.touchRoom('AAAAAA', 20, 11)
    expect(await store.listIdleRooms(20, 5)).toEqual([])
  })

  it('lists a tombstone as idle until it is retired, and never frees its code', async () => {
    const store = open()
    await store.addRoom(room('AAAAAA'), 10)
    await store.replaceRoom({ code: 'AAAAAA', version: 2, deleted: true })
    await store.touchRoom('AAAAAA', 20, 20)
    expect(await store.listIdleRooms(5, 5)).toEqual(['AAAAAA'])
    await store.retireRoom('AAAAAA')
    expect(await store.listIdleRooms(99, 5)).toEqual([])
    expect(await store.addRoom(room('AAAAAA'), 30)).toBe(false)
  })

  it('keeps one record of a device in each room', async () => {
    const store = open()
    const [a, b] = [
      { id: 'a', syncedAt: 7, players: ['p'] },
      { id: 'b', syncedAt: null, players: [] },
    ]
    await Promise.all([b, b, b].map((device) => store.saveDevice('R', device)))
    await store.saveDevice('R', { ...a, syncedAt: 1 })
    await store.saveDevice('R', a)
    await store.saveDevice('S', b)
    expect(await store.listDevices('R')).toEqual([a, b])
    expect(await store.countDevices('R')).toBe(2)

    await store.dropDevices('R')
    expect([await store.findDevice('R', 'b'), await store.findDevice('S', 'b')]).toEqual([null, b])
  })

  it('drops the standings and histories under a prefix, and no others', async () => {
    const store = open()
    const boards = ['room/A/1/x', 'room/A/race/y', 'room/AB/1/x', 'world/x']
    const summary = {
      outcome: 'won',
      hinted: false,
      durationMs: 0,
      rank: [],
      detail: {},
      scores: [],
    }
    await store.append('p', [{ number: 1, id: 'g', stamp: 's', recording: '{}', summary }])
    for (const board of boards) {
      await store.advanceStandings([
        {
          board,
          player: 'p',
          tally: { value: [] },
          position: 'a',
          upTo: 1,
        },
      ])
      await store.addToHistory('p', [{ board, position: 'a', number: 1 }])
    }
    await store.dropStandings('room/A/')
    await store.dropHistories('room/A/')

    const left = await store.findStandings('p', boards)
    expect(left.map(({ board }) => board).sort()).toEqual(boards.slice(2))
    const histories = await Promise.all(boards.map((board) => store.listHistory('p', board, '', 1)))
    expect(histories.map(({ length }) => length)).toEqual([0, 0, 1, 1])
  })

  it('finds an unlisted player in no search until they are named, once', async () => {
    const store = open()
    await store.addPlayer('p', null)
    expect(await store.searchPlayers('', '', 5)).toEqual([])
    expect(await store.listPlayers('', 5)).toMatchObject([{ id: 'p', name: null }])
    await store.namePlayer('p', 'Ada', 0)
    await store.namePlayer('p', 'Bo', 0)
    expect(await store.searchPlayers('a', '', 5)).toMatchObject([{ id: 'p', name: 'Ada' }])
  })
})
