import * as v from 'valibot'
import { LIMITS } from '#shared/protocol/limits.ts'
import { playerIdOf } from '#shared/protocol/player-key.ts'
import {
  ROOM_REFUSALS,
  RoomSnapshotSchema,
  ROOMS_PATH,
  type Visit,
} from '#shared/protocol/rooms.ts'
import type { Database, KnownRoom } from '../storage/database.ts'
import { countGames } from '../storage/finished-games.ts'
import { listPlayers } from '../storage/players.ts'
import { bearerOf, currentRoom, keepSnapshot } from '../storage/rooms.ts'
import { RequestFailed, type ApiClient } from './api-client.ts'
import { drainQueue, type Obstacle } from './drain-queue.ts'

const RefusalSchema = v.picklist(ROOM_REFUSALS)

/** Joins the room if need be, and keeps its snapshot or the reason why it turned the device away. */
export async function visitRoom(
  db: Database,
  api: ApiClient,
  room: KnownRoom,
  now: () => number,
  visit: Visit = {},
): Promise<void> {
  const path = `${ROOMS_PATH}/${room.code}/visits`
  const body = room.hostKey ? { ...visit, device: playerIdOf(room.key) } : visit
  try {
    const snapshot = await api({ path, bearer: bearerOf(room), body, reply: RoomSnapshotSchema })
    await keepSnapshot(db, room, snapshot, now())
  } catch (error) {
    if (!(error instanceof RequestFailed) || !v.is(RefusalSchema, error.code)) throw error
    await keepRefusal(db, room.code, error.code)
  }
}

export function keepRefusal(db: Database, code: string, refusal: KnownRoom['refusal']) {
  return db.write(async () => {
    await db.rooms.update(code, { refusal })
    if (refusal !== 'deleted-room') return
    // Deleting a room takes its names off the devices too.
    await db.rooms.update(code, { snapshot: undefined, hostKey: undefined })
    await db.roomBoards.where('code').equals(code).delete()
  })
}

/** One whole sync: every player's queue, and then the device's room. */
export async function syncDevice(
  db: Database,
  api: ApiClient,
  now: () => number,
): Promise<Obstacle | null> {
  const obstacle = await drainQueue(db, api)
  const room = await currentRoom(db)
  if (!room || obstacle === 'unreachable' || obstacle === 'intercepted') return obstacle

  const members = (await listPlayers(db)).filter(({ joins }) => joins?.[room.code] === 'seated')
  const synced = members.slice(0, LIMITS.seatsPerRoom).map(({ id }) => id)
  const behind = obstacle !== null || (await countGames(db, 'waiting')) > 0
  try {
    await visitRoom(db, api, room, now, behind ? {} : { synced })
    return obstacle
  } catch (error) {
    if (!(error instanceof RequestFailed)) throw error
    return obstacle ?? error.failure
  }
}
