import * as v from 'valibot'
import { numberSort } from '#shared/games/number-sort/rules.ts'
import {
  CreatedRoomSchema,
  RoomBoardSchema,
  RoomSnapshotSchema,
  ROOMS_PATH,
  type HostCommand,
} from '#shared/protocol/rooms.ts'
import { SYNC_PATH, SyncReplySchema } from '#shared/protocol/sync.ts'
import { testPlayer, wonGame } from '#shared/testing/recordings.ts'
import { parseReply } from '../../../testing/api-client.ts'

export type HostedRoom = Awaited<ReturnType<typeof hostRoom>>
export type Member = Awaited<ReturnType<HostedRoom['join']>>

/** Makes a room on a running server, with the lobby of a Number Sort race open. */
export async function hostRoom(url: string, send = fetch) {
  async function ask<Reply>(
    reply: v.GenericSchema<unknown, Reply>,
    path: string,
    key: string,
    body?: object,
  ) {
    const method = body ? 'POST' : 'GET'
    const headers = key ? { Authorization: `Bearer ${key}` } : undefined
    return parseReply(
      reply,
      await send(url + path, { method, headers, body: JSON.stringify(body) }),
    )
  }

  const { hostKey, room } = await ask(CreatedRoomSchema, ROOMS_PATH, '', {})
  const { code } = room
  const path = `${ROOMS_PATH}/${code}`
  const command = (body: HostCommand) => ask(RoomSnapshotSchema, `${path}/commands`, hostKey, body)
  const visit = (key: string) => ask(RoomSnapshotSchema, `${path}/visits`, key, {})
  const { game, version } = numberSort
  await command({ type: 'open-race', number: 1, game, version, config: { difficulty: 'easy' } })

  async function join(name: string) {
    const [{ id, key: playerKey }, device] = [testPlayer(name), testPlayer()]
    const sync = (recordings: unknown[]) =>
      ask(SyncReplySchema, SYNC_PATH, playerKey, {
        player: { id, name, madeIn: code },
        joins: [{ code, device: device.id }],
        recordings,
      })
    await visit(device.key)
    await sync([])
    return {
      id,
      handshake: { code, key: device.key, playerKey },
      finish: (race: string) =>
        sync([
          {
            ...wonGame(id, 'easy', race),
            id: testPlayer().id,
            origin: { kind: 'race', id: race },
            room: { code, season: 1 },
          },
        ]),
    }
  }

  return {
    code,
    hostKey,
    visit,
    join,
    async start(): Promise<string> {
      const { race } = await command({ type: 'start-race', number: 1 })
      return v.parse(v.string(), race?.id)
    },
    results: (race: string, key = hostKey) => ask(RoomBoardSchema, `${path}/races/${race}`, key),
    delete: () =>
      send(url + path, { method: 'DELETE', headers: { Authorization: `Bearer ${hostKey}` } }),
  }
}
