import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { PLAYER_PATH } from '#shared/protocol/deletion.ts'
import { LEADERBOARDS_PATH } from '#shared/protocol/leaderboard.ts'
import { LIMITS } from '#shared/protocol/limits.ts'
import { TRANSFERS_PATH } from '#shared/protocol/moving.ts'
import { CreatedRoomSchema, ROOMS_PATH } from '#shared/protocol/rooms.ts'
import { testPlayer, wonGame } from '#shared/testing/recordings.ts'
import { overHttp, parseReply, refusalOf, type ApiClient } from '../../testing/api-client.ts'
import { SOURCE_ENTRY, startServer, type ServerProcess } from '../../testing/server-process.ts'
import { connectDevice } from '../live/testing/device.ts'

const ada = testPlayer()
const times = <Item>(length: number, item: Item) => Array.from({ length }, () => item)
const syncOf = (fields: object) => JSON.stringify({ player: ada, recordings: [], ...fields })
const named = (name: string) => syncOf({ player: { ...ada, name } })

describe('a server with a heap of 256 MB', { timeout: 180_000 }, () => {
  let server: ServerProcess
  let api: ApiClient

  beforeAll(async () => {
    const env = { NODE_OPTIONS: '--max-old-space-size=256', TRUSTED_PROXY_HOPS: '1' }
    server = await startServer({ entry: SOURCE_ENTRY, env })
    api = overHttp(server.url)
  })
  afterAll(() => server.dispose())

  async function expectStillServing() {
    const player = testPlayer()
    const { verdicts } = await api.sync(player, [wonGame(player.id)])
    expect(verdicts).toMatchObject([{ verdict: 'stored' }])
  }

  test.each([
    ['size', ' '.repeat(LIMITS.bodyBytes + 1), 'larger than'],
    ['nesting', '['.repeat(499_000) + ']'.repeat(499_000), 'nested'],
    ['recordings', syncOf({ recordings: times(300_000, {}) }), 'recordings'],
    ['joins', syncOf({ joins: times(15_000, { code: 'ABC234', device: ada.id }) }), 'joins'],
    ['a name', named('a'.repeat(990_000)), 'too long'],
    // Normalising sorts these marks, in a time that grows with the square of their number.
    [
      'marks in a name',
      named(`a${'\u0301'.repeat(240_000)}${'\u0316'.repeat(240_000)}`),
      'too long',
    ],
  ])('refuses eight syncs at once that are past the limit on %s', async (_, body, cause) => {
    const refusals = await Promise.all(
      times(8, body).map((sent) => refusalOf(api.post(ada.key, sent))),
    )
    for (const { message } of refusals) expect(message).toContain(cause)
    await expectStillServing()
  })

  test('refuses a body that is too large when it comes in chunks', async () => {
    const body = new Blob([' '.repeat(2 * LIMITS.bodyBytes)]).stream()
    expect(await refusalOf(api.post(ada.key, body))).toMatchObject({ status: 413 })
    await expectStillServing()
  })

  test.each([
    ['size', { config: 'a'.repeat(LIMITS.recordingBytes) }, 'larger than'],
    ['moves', { moves: times(LIMITS.movesPerRecording + 1, [0, 0]) }, 'moves'],
  ])('rejects a recording that is past the limit on %s', async (_, fields, cause) => {
    const { verdicts } = await api.sync(ada, [{ ...wonGame(ada.id), ...fields }])
    expect(verdicts).toMatchObject([
      { verdict: 'rejected', reason: expect.stringContaining(cause) },
    ])
  })

  test.each([
    ['too many rows', `limit=${LIMITS.rowsPerPage + 1}`, 400],
    ['too long an address', `after=${'0'.repeat(20_000)}`, 431],
  ])('refuses a page with %s', async (_, query, status) => {
    expect((await api.send(`${LEADERBOARDS_PATH}/number-sort?${query}`)).status).toBe(status)
    await expectStillServing()
  })

  test.each([
    ['GET', `${LEADERBOARDS_PATH}/none`, LIMITS.requestsPerPlayerPerMinute, testPlayer().key],
    ['POST', ROOMS_PATH, LIMITS.roomsPerAddressPerHour, ''],
    ['DELETE', PLAYER_PATH, LIMITS.deletionsPerAddressPerHour, ''],
    ['POST', TRANSFERS_PATH, LIMITS.transfersPerAddressPerHour, ''],
  ])('refuses %s %s after %i requests', async (method, path, limit, key) => {
    const headers = { Authorization: `Bearer ${key}`, 'X-Forwarded-For': path }
    const ask = () => refusalOf(api.send(path, { method, headers }))
    for (let sent = 0; sent < limit; sent += 20) {
      for (const { status } of await Promise.all(times(20, 0).map(ask)))
        expect(status).not.toBe(429)
    }
    expect(await ask()).toMatchObject({ status: 429 })
    await expectStillServing()
  })

  test.each([
    ['too large a message', 1, 'a'.repeat(LIMITS.socketMessageBytes)],
    ['a flood of messages', 100 * LIMITS.socketMessagesPerSecond, null],
  ])('drops a socket for %s', async (_, count, message) => {
    const created = await api.send(ROOMS_PATH, { method: 'POST', body: '{}' })
    const { room, hostKey } = await parseReply(CreatedRoomSchema, created)
    const { socket } = await connectDevice(server.url, { code: room.code, key: hostKey })

    for (const sent of times(count, message)) socket.emit('progress', sent)
    await expect.poll(() => socket.connected, { timeout: 10_000 }).toBe(false)
    await expectStillServing()
  })
})
