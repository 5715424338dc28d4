import { expect, it } from 'vitest'
import { HIDDEN_NAME } from '#shared/protocol/operator.ts'
import { testPlayer, wonGame } from '#shared/testing/recordings.ts'
import { withRooms, type RoomPlayer } from '../../testing/room-client.ts'
import { describeOnEachStore, dumpOf } from '../../testing/stores.ts'

const ada = testPlayer('Ada')
const renamed = (name: string, renames: number, player: RoomPlayer = ada) => ({
  ...player,
  name,
  renames,
})

describeOnEachStore('renaming a player', (open) => {
  it('takes only a name with more renames, and tells a stale device of it', async () => {
    const store = open()
    const server = withRooms(store)
    await server.push(ada, [])
    await server.push(renamed('Countess', 2), [])
    const before = await dumpOf(store)

    for (const stale of [ada, renamed('Augusta', 1), renamed('King', 2), renamed('Countess', 2)]) {
      expect((await server.push(stale, [])).player).toMatchObject({ name: 'Countess', renames: 2 })
    }
    expect(await dumpOf(store)).toEqual(before)
    expect((await server.page()).rows).toMatchObject([{ name: 'Countess' }])
    expect(await store.searchPlayers('count', '', 9)).toHaveLength(1)
    expect(await store.searchPlayers('ada', '', 9)).toEqual([])
  })

  it('leaves a hidden name hidden', async () => {
    const store = open()
    const server = withRooms(store)
    await server.push(ada, [])
    await store.setHidden(ada.id, true)
    await server.push(renamed('Countess', 1), [])
    expect((await server.page()).rows).toMatchObject([{ name: HIDDEN_NAME }])
  })

  it('changes no seat, and stores no new name of an unlisted player until they are listed', async () => {
    const store = open()
    const server = withRooms(store)
    const room = await server.create()
    const child = { ...ada, madeIn: room.code }
    await room.play(child, 1)
    const countess = renamed('Countess', 1, child)

    expect((await room.play(countess, 2)).player).toMatchObject({ name: 'Countess', renames: 1 })
    expect(await room.rows()).toEqual(['Ada 3'])
    expect(JSON.stringify(await dumpOf(store))).not.toMatch(/countess/i)

    await server.push(countess, [wonGame(ada.id)])
    expect((await server.push(child, [])).player).toMatchObject({ name: 'Countess', renames: 1 })
  })
})
