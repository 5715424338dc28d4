import { expect, test } from 'vitest'
import type { RoomSnapshot, Share } from '#shared/protocol/rooms.ts'
import { createApiClient, RequestFailed } from '../../sync/api-client.ts'
import { resultsCsv } from './results-csv.ts'

const HOST = { code: 'K7M2PQ', hostKey: 'ABCDEFGH23456789' }
const idOf = (digit: number) => String(digit).repeat(32)

const room: RoomSnapshot = {
  code: HOST.code,
  version: 1,
  private: true,
  season: 1,
  locked: false,
  generatedNames: false,
  gamesOff: [],
  seats: ['Ada', 'Ben', 'Cy', 'Di'].map((name, id) => {
    return { id, name, keys: [name.toLowerCase()], players: [idOf(id)], removed: false }
  }),
  race: {
    game: 'mastermind',
    version: 1,
    config: {},
    number: 3,
    id: idOf(9),
    startsInMs: 0,
    ended: true,
  },
}

function serverWith(race: Share[] | 'down') {
  return createApiClient(async (path) => {
    if (path.endsWith('/visits')) return Response.json(room)
    const shares = path.includes('/races/') ? race : []
    if (shares === 'down') throw new TypeError('Failed to fetch')
    return Response.json({ board: path, shares })
  })
}

test('gives equal race results one place, and marks the late and the unsolved', async () => {
  const api = serverWith([
    { player: idOf(0), value: [0, 5, 9000], detail: { durationMs: 9000, late: 0 } },
    { player: idOf(1), value: [0, 4, 7500], detail: { durationMs: 7500, late: 1 } },
    { player: idOf(2), value: [0, 4, 7500], detail: { durationMs: 7500, late: 0 } },
    { player: idOf(3), value: [1], detail: { durationMs: 2000, late: 0 } },
  ])
  const lines = (await resultsCsv(api, HOST, 1)).trim().split('\r\n')
  expect(lines.slice(1).map((line) => line.split(',').slice(-3).join())).toEqual([
    '3,9,"no"',
    '1,7.5,"yes"',
    '1,7.5,"no"',
    '"not solved",2,"no"',
  ])
})

test('fails rather than leave a board out', async () => {
  await expect(resultsCsv(serverWith('down'), HOST, 1)).rejects.toThrow(RequestFailed)
})
