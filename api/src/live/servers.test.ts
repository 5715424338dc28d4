import { MongoClient } from 'mongodb'
import { describe, expect, onTestFinished, test } from 'vitest'
import { testPlayer } from '#shared/testing/recordings.ts'
import { skipMongo, startMongod } from '../../testing/mongod.ts'
import { SOURCE_ENTRY, startServer } from '../../testing/server-process.ts'
import { connectDevice } from './testing/device.ts'
import { hostRoom } from './testing/room-client.ts'

const PATIENTLY = { timeout: 20_000 }
const MOVE = { race: 1, percent: 40, moves: 3 }

async function serve(env?: Record<string, string>) {
  const server = await startServer({ entry: SOURCE_ENTRY, env })
  onTestFinished(() => server.dispose())
  return server
}

async function mongodWith(args: string[]) {
  const mongod = await startMongod(args)
  onTestFinished(() => mongod.dispose())
  return mongod
}

/** Follows a race from its lobby to the room's deletion, with HTTP and the sockets at two addresses. */
async function expectRaceAcross(url: string, otherUrl: string) {
  // MongoDB's first step builds the indexes, which on a busy machine outlasts its deadline.
  const healthy = async () =>
    (await Promise.all([url, otherUrl].map((at) => fetch(`${at}/api/health`)))).every(
      ({ ok }) => ok,
    )
  await expect.poll(healthy, { timeout: 60_000 }).toBe(true)

  const room = await hostRoom(url)
  const ada = await room.join('Ada')
  const player = await connectDevice(url, ada.handshake)
  const host = await connectDevice(otherUrl, { code: room.code, key: room.hostKey })
  const stranger = connectDevice(otherUrl, { code: room.code, key: testPlayer().key })
  await expect(stranger).rejects.toMatchObject({ data: { code: 'not-a-member' } })

  // It is repeated, as by a device: a server hears nothing from before its change stream opened.
  const heard = () => player.socket.emit('progress', MOVE) && host.progress()
  await expect
    .poll(heard, { ...PATIENTLY, interval: 250 })
    .toContainEqual({ ...MOVE, player: ada.id })

  const race = await room.start()
  const { version } = await room.visit(room.hostKey)
  await expect.poll(() => host.news, PATIENTLY).toContainEqual({ version })
  await ada.finish(race)
  await expect.poll(() => host.news.some(({ boards }) => boards), PATIENTLY).toBe(true)

  await room.delete()
  await expect.poll(() => host.socket.connected || player.socket.connected, PATIENTLY).toBe(false)
}

test('carries a race on the port of the API, and logs nothing of it', async () => {
  const server = await serve()
  await expectRaceAcross(server.url, server.url)
  expect(server.output().replace(server.url, '')).not.toMatch(/Ada|127\.0\.0\.1/)
})

test('stops cleanly with sockets open, and lets them back in after a restart', async () => {
  const server = await serve()
  const { id, handshake } = await (await hostRoom(server.url)).join('Ada')
  const devices = await Promise.all(
    ['websocket', 'polling'].map((by) =>
      connectDevice(server.url, handshake, { transports: [by] }),
    ),
  )
  expect(await server.stop()).toBe(0)
  await expect.poll(() => devices.some(({ socket }) => socket.connected), PATIENTLY).toBe(false)

  await server.start()
  const back = await connectDevice(server.url, handshake)
  back.socket.emit('progress', MOVE)
  await expect.poll(back.progress, PATIENTLY).toEqual([{ ...MOVE, player: id }])
})

describe.skipIf(skipMongo())('on MongoDB', { timeout: 120_000 }, () => {
  test('says that a standalone shares no news, and carries a race all the same', async () => {
    const server = await serve({ MONGODB_URI: (await mongodWith([])).uri('live') })
    await expect.poll(() => server.output(), PATIENTLY).toContain('not a replica set')
    await expectRaceAcross(server.url, server.url)
  })

  test('joins two servers on a replica set, which starts after them and fails first', async () => {
    const mongod = await mongodWith(['--replSet=arcade'])
    const env = { MONGODB_URI: `${mongod.uri('live')}?replicaSet=arcade` }
    const [first, second] = await Promise.all([serve(env), serve(env)])

    const admin = new MongoClient(mongod.uri('admin'), { directConnection: true })
    const members = [{ _id: 0, host: new URL(mongod.uri('')).host }]
    await admin.db().command({ replSetInitiate: { _id: 'arcade', members } })
    await admin.close()
    for (const server of [first, second]) {
      await expect.poll(() => server.output(), PATIENTLY).toContain('Live news is shared')
    }

    await expectRaceAcross(first.url, second.url)

    const { id, handshake } = await (await hostRoom(first.url)).join('Ada')
    const player = await connectDevice(first.url, handshake)
    await mongod.dispose()
    await expect(connectDevice(first.url, handshake)).rejects.toMatchObject({
      data: { code: 'unavailable' },
    })
    player.socket.emit('progress', MOVE)
    await expect.poll(player.progress, PATIENTLY).toEqual([{ ...MOVE, player: id }])
    expect(await Promise.all([first.stop(), second.stop()])).toEqual([0, 0])
  })
})
