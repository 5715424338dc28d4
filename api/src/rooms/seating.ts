import { isGeneratedName } from '#shared/names/generated-name.ts'
import { LIMITS } from '#shared/protocol/limits.ts'
import { nameKey } from '#shared/protocol/name.ts'
import type { JoinVerdict } from '#shared/protocol/rooms.ts'
import { seatOfName, seatOfPlayer, unseat } from '#shared/rooms/seats.ts'
import type { Room } from '../store/rooms.ts'

export interface Applicant {
  id: string
  name: string
}

/** What a join by this player comes to, whether or not they have been given their seat yet. */
export function verdictOn(room: Room, { id, name }: Applicant): JoinVerdict['verdict'] {
  const own = seatOfPlayer(room.seats, id)
  const seat = own ?? seatOfName(room.seats, name)
  if (!seat && room.locked) return 'locked-room'
  if (!seat && room.generatedNames && !isGeneratedName(name)) return 'name-not-generated'
  if (!seat && room.seats.length >= LIMITS.seatsPerRoom) return 'full-room'
  if (!own && room.seats.flatMap(({ players }) => players).length >= LIMITS.playersPerRoom) {
    return 'full-room'
  }
  return seat?.removed ? 'removed' : 'seated'
}

/** A removed seat takes players too, so that restoring it brings back all their games. */
export function needsSeat(room: Room, player: Applicant): boolean {
  if (seatOfPlayer(room.seats, player.id)) return false
  return ['seated', 'removed'].includes(verdictOn(room, player))
}

export function withPlayer(room: Room, player: Applicant): Room {
  if (!needsSeat(room, player)) return room
  const named = seatOfName(room.seats, player.name)
  if (named) {
    const seats = room.seats.map((seat) =>
      seat === named ? { ...seat, players: [...seat.players, player.id] } : seat,
    )
    return { ...room, seats }
  }
  const id = lastSeatOf(room) + 1
  const { name } = player
  const seat = { id, name, keys: [nameKey(name)], players: [player.id], removed: false, merged: [] }
  return { ...room, seats: [...room.seats, seat] }
}

export function withoutPlayer(room: Room, player: string): Room {
  if (!seatOfPlayer(room.seats, player)) return room
  return { ...room, seats: unseat(room.seats, player), lastSeat: lastSeatOf(room) }
}

function lastSeatOf({ seats, lastSeat = 0 }: Room): number {
  return Math.max(lastSeat, ...seats.flatMap((seat) => [seat.id, ...seat.merged]))
}
