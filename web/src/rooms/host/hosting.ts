import * as v from 'valibot'
import { playerIdOf } from '#shared/protocol/player-key.ts'
import {
  RoomSnapshotSchema,
  ROOMS_PATH,
  type HostCommand,
  type RoomSnapshot,
} from '#shared/protocol/rooms.ts'
import type { Database, KnownRoom } from '../../storage/database.ts'
import { bearerOf, enterRoom, keepSnapshot } from '../../storage/rooms.ts'
import { RequestFailed, type ApiClient } from '../../sync/api-client.ts'
import { keepRefusal } from '../../sync/visit-room.ts'
import type { Recovery } from './recovery-code.ts'

export interface HostedRoom extends KnownRoom {
  hostKey: string
  snapshot: RoomSnapshot
}

export async function commandRoom(
  db: Database,
  api: ApiClient,
  room: KnownRoom,
  body: HostCommand,
  now: () => number,
): Promise<void> {
  if (body.type === 'settings' && body.locked) await enrol(api, room)
  const path = `${ROOMS_PATH}/${room.code}/commands`
  const snapshot = await api({ path, bearer: bearerOf(room), body, reply: RoomSnapshotSchema })
  await keepSnapshot(db, room, snapshot, now())
}

/** Makes this device a host, and puts it in the room. Nothing is kept unless the server agrees. */
export async function recoverHosting(
  db: Database,
  api: ApiClient,
  { code, hostKey }: Recovery,
  now: () => number,
): Promise<void> {
  const path = `${ROOMS_PATH}/${code}/visits`
  const snapshot = await api({ path, bearer: hostKey, body: {}, reply: RoomSnapshotSchema })
  await enterRoom(db, code, { hostKey, snapshot, fetchedAt: now(), refusal: undefined })
  const room = await db.rooms.get(code)
  // Hosting is recovered whether or not this works.
  if (room) await enrol(api, room).catch(() => {})
}

/**
 * Makes the device a member by its own key too. A host visits with the host key, so without this a
 * locked room would take it for a stranger once it stopped hosting.
 */
async function enrol(api: ApiClient, { code, key }: KnownRoom): Promise<void> {
  const path = `${ROOMS_PATH}/${code}/visits`
  try {
    await api({ path, bearer: key, body: {}, reply: RoomSnapshotSchema })
  } catch (error) {
    if (!(error instanceof RequestFailed && error.failure === 'refused')) throw error
  }
}

/** Whether the room would still let the device in without the host key, as far as it knows. */
export function wouldStayMember({ key, snapshot }: HostedRoom): boolean {
  const own = playerIdOf(key)
  return !snapshot.locked || (snapshot.devices ?? []).some(({ id }) => id === own)
}

/** Forgets the host key and what only a host may see. It needs no network. */
export function stopHosting(db: Database, code: string): Promise<void> {
  return db.write(async () => {
    const held = (await db.rooms.get(code))?.snapshot
    const seats = held?.seats.filter(({ removed }) => !removed) ?? []
    const snapshot = held && { ...held, seats, devices: undefined }
    await db.rooms.update(code, { hostKey: undefined, snapshot })
  })
}

export async function deleteRoom(db: Database, api: ApiClient, room: KnownRoom): Promise<void> {
  const path = `${ROOMS_PATH}/${room.code}`
  try {
    await api({ method: 'DELETE', path, bearer: bearerOf(room), reply: v.object({}) })
  } catch (error) {
    // An earlier try worked, and its reply was lost.
    if (!(error instanceof RequestFailed && error.code === 'deleted-room')) throw error
  }
  await keepRefusal(db, room.code, 'deleted-room')
}
