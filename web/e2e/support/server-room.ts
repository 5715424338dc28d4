import * as v from 'valibot'
import { CreatedRoomSchema, ROOMS_PATH, type HostCommand } from '#shared/protocol/rooms.ts'
import { testPlayer, wonGame } from '#shared/testing/recordings.ts'
import { overHttp, parseReply } from '../../../api/testing/api-client.ts'
import type { ServerProcess } from '../../../api/testing/server-process.ts'

/** A private room whose host, and whose other devices, need no browser. */
export async function roomOnServer({ url }: Pick<ServerProcess, 'url'>) {
  const api = overHttp(url)
  const opened = await api.send(ROOMS_PATH, { method: 'POST', body: '{}' })
  const { hostKey, room } = await parseReply(CreatedRoomSchema, opened)
  const { code } = room

  async function ask(method: string, path: string, key: string, body?: unknown) {
    const init = { method, headers: { Authorization: `Bearer ${key}` }, body: JSON.stringify(body) }
    await parseReply(v.unknown(), await api.send(`${ROOMS_PATH}/${code}${path}`, init))
  }

  return {
    code,
    command: (command: HostCommand) => ask('POST', '/commands', hostKey, command),
    remove: () => ask('DELETE', '', hostKey),
    addDevice: () => ask('POST', '/visits', testPlayer('Device').key, {}),
    /** Seats a player, with one Easy win. */
    async addPlayer(name: string) {
      const player = testPlayer(name)
      await api.sync(player, [{ ...wonGame(player.id), room: { code, season: 1 } }])
    },
  }
}
