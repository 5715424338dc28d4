import type { RoomSnapshot } from '#shared/protocol/rooms.ts'
import { findSeats } from '../find-seats.ts'

/** The room's devices, longest unsynced first, each with the names of those who play on it. */
export function listDevices({ seats, devices = [] }: Pick<RoomSnapshot, 'seats' | 'devices'>) {
  const seatOf = new Map(seats.flatMap((seat) => seat.players.map((id) => [id, seat] as const)))
  return devices
    .map(({ id, syncedAgoMs, players }) => {
      const own = new Set(players.flatMap((player) => seatOf.get(player) ?? []))
      const names = findSeats([...own]).flatMap(({ name, removed }) => (removed ? [] : name))
      return { id, syncedAgoMs, names }
    })
    .sort((a, b) => b.syncedAgoMs - a.syncedAgoMs)
}
