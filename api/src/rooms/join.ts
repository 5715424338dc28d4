import type { JoinVerdict } from '#shared/protocol/rooms.ts'
import { seatOfPlayer } from '#shared/rooms/seats.ts'
import type { Room } from '../store/rooms.ts'
import type { RoomContext } from './context.ts'
import { needsSeat, verdictOn, withPlayer, type Applicant } from './seating.ts'
import { hasSpaceForDevice } from './visit.ts'

export interface Joined extends JoinVerdict {
  /** As it stood after the join, if it is there. */
  room?: Room
}

export interface JoinRequest {
  code: string
  player: Applicant
  /** Unknown for a join that only a recording implies. */
  device: string | undefined
  address: string
}

/** Seats the player if the room allows. A join that is repeated writes nothing. */
export async function join(
  { store, changeRoom, guard }: RoomContext,
  { code, player, device, address }: JoinRequest,
): Promise<Joined> {
  let room = await store.findRoom(code)
  const knownDevice = room && device && (await store.findDevice(code, device))
  const member = room?.deleted === false && (knownDevice || seatOfPlayer(room.seats, player.id))
  if (!member && guard(address, code, room !== null)) return { code, verdict: 'later' }

  // A write is shared, so a later change in it can undo what refused this join.
  while (room?.deleted === false && needsSeat(room, player)) {
    room = await changeRoom(code, (latest) => withPlayer(latest, player))
  }
  if (!room) return { code, verdict: 'unknown-room' }
  if (room.deleted) return { code, verdict: 'deleted-room' }

  const verdict = verdictOn(room, player)
  // This is how a new tablet gets into a locked room.
  if (verdict === 'seated' && device && !knownDevice && (await hasSpaceForDevice(store, code))) {
    await store.saveDevice(code, { id: device, syncedAt: null, players: [] })
  }
  return { code, verdict, room }
}
