import fc from 'fast-check'
import { expect, it } from 'vitest'
import { operatorDrawsPath } from '#shared/protocol/operator.ts'
import type { Recording } from '#shared/protocol/recording.ts'
import { walletDraws } from '#shared/testing/lottery-draws.ts'
import { testPlayer } from '#shared/testing/recordings.ts'
import { refusalOf } from '../../testing/api-client.ts'
import { BEST_BOARD, claim, TOTAL_BOARD } from '../../testing/claim-game.ts'
import { gameIn, resultIn, ROOM_GAMES, withRooms } from '../../testing/room-client.ts'
import { crashingAfter, describeOnEachStore } from '../../testing/stores.ts'
import { rebuild } from '../standings/rebuild.ts'
import type { Store } from '../store/store.ts'

const CrashArbitrary = fc.option(fc.nat(25), { nil: Infinity, freq: 2 })
const StepArbitrary = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      type: fc.constant('sync' as const),
      player: fc.nat(2),
      games: fc.shuffledSubarray([0, 1, 2, 3, 4]),
      join: fc.constantFrom('none', 'private', 'public', 'unknown'),
      crash: CrashArbitrary,
    }),
  },
  fc.record({
    type: fc.constantFrom('lock', 'unlock', 'remove', 'delete', 'rebuild'),
    crash: CrashArbitrary,
  }),
)

type Step = typeof StepArbitrary extends fc.Arbitrary<infer Value> ? Value : never

/** Two children made in a private room, and a player from outside who visits it. */
async function playOut(store: Store, steps: Step[]) {
  const server = withRooms(store)
  const [room, publicRoom] = [await server.create(), await server.create({ private: false })]
  const codes = { none: undefined, private: room.code, public: publicRoom.code, unknown: 'ZZZZZZ' }
  const children = ['Secret Sam', 'Secret Sue'].map((name) => ({
    ...testPlayer(name),
    madeIn: room.code,
  }))
  const visitor = testPlayer('Visitor')
  const stamp = { room: { code: room.code, season: 1 } }
  const casts = [...children, visitor].map((player) => {
    const games: Recording[] = [
      gameIn(room.code, player, 1),
      gameIn(room.code, player, 2, 0),
      gameIn(codes.unknown, player, 4),
      resultIn(room.code, player, 8, null),
      ...walletDraws(player.id, 1, [[2]]).map((draw) => ({ ...draw, ...stamp })),
    ]
    return { player, games }
  })
  await server.push(visitor, [claim(visitor.id, [100])])

  for (const step of steps) {
    const dying = crashingAfter(step.crash, store)
    const host = withRooms(dying).roomOf(room.code, room.hostKey)
    if (step.type === 'sync') {
      const { player = visitor, games = [] } = casts[step.player] ?? {}
      await withRooms(dying).tryPush(
        player,
        step.games.flatMap((i) => games[i] ?? []),
        codes[step.join],
      )
    } else if (step.type === 'rebuild') await rebuild(dying, ROOM_GAMES).catch(() => {})
    else if (step.type === 'delete') await host.delete()
    else if (step.type === 'remove') await host.tryCommand({ type: 'remove', seat: 1 })
    else await host.tryCommand({ type: 'settings', locked: step.type === 'lock' })

    const pages = ['number-sort', TOTAL_BOARD, BEST_BOARD].map((key) => server.page({}, key))
    const world = JSON.stringify(await Promise.all([...pages, server.players()]))
    for (const secret of ['Secret', ...children.map(({ id }) => id)])
      expect(world).not.toContain(secret)
  }

  await rebuild(store, ROOM_GAMES)
  expect((await server.page({ player: visitor.id }, BEST_BOARD)).own?.value).toEqual([100])
  expect(await server.pointsOf(visitor, TOTAL_BOARD)).toBe(100)
  expect((await server.draws(visitor.id)).draws).toEqual([])
  expect(await server.totals()).toMatchObject({ players: 1, draws: 0, tickets: 0 })
  for (const { id } of children) {
    expect((await refusalOf(server.ask(operatorDrawsPath(id)))).code).toBe('unknown-player')
  }
}

describeOnEachStore('privacy', (open, kind) => {
  it('keeps a private room’s games and players out of the world, whatever happens in whatever order', async () => {
    const schedules = fc.array(StepArbitrary, { minLength: 4, maxLength: 14, size: 'max' })
    const property = fc.asyncProperty(schedules, (steps) => playOut(open(), steps))
    // Each run needs an empty store, which is slow to make in MongoDB.
    await fc.assert(property, { seed: 5, numRuns: kind === 'mongo' ? 6 : 40 })
  })

  it('lists a player made in a private room once they play outside it, with that game alone', async () => {
    const server = withRooms(open())
    const room = await server.create()
    const ada = { ...testPlayer('Ada'), madeIn: room.code }
    await room.play(ada, 5)
    // A second device may not know where the player was made.
    await server.sync(ada)
    expect(await server.totals()).toMatchObject({ players: 0 })

    await server.push(ada, [claim(ada.id, [100])])
    expect((await server.page({}, TOTAL_BOARD)).rows).toMatchObject([{ name: 'Ada', value: [100] }])
    expect(await server.totals()).toMatchObject({ players: 1 })
  })

  it('lists and counts a player made in a public room once seated, wherever the server crashed', async () => {
    const store = open()
    const server = withRooms(store)
    const room = await server.create({ private: false })
    for (let steps = 0, finished = false; !finished; steps++) {
      const player = { ...testPlayer(`Friend ${steps}`), madeIn: room.code }
      finished = (await withRooms(crashingAfter(steps, store)).tryPush(player, [], room.code)).ok
      await room.join(player)
      expect((await server.page({ player: player.id })).own?.name).toBe(player.name)
      expect(await server.totals()).toMatchObject({ players: steps + 1 })
    }
  })

  it('keeps a game from a refused join off the world, even when it is sent again once seated', async () => {
    const server = withRooms(open())
    const [home, room] = [await server.create(), await server.create({ private: false })]
    const ada = { ...testPlayer('Ada'), madeIn: home.code }
    const game = gameIn(room.code, ada, 5)
    for (const locked of [true, false]) {
      await room.command({ type: 'settings', locked })
      await server.push(ada, [game], room.code)
    }
    expect(await room.rows()).toEqual(['Ada 5'])
    expect((await server.page({}, TOTAL_BOARD)).rows).toEqual([])
    expect((await server.players()).players).toEqual([])
  })
})
