import { LIMITS } from '#shared/protocol/limits.ts'
import { nameKey } from '#shared/protocol/name.ts'
import type { HostCommand } from '#shared/protocol/rooms.ts'
import { seatOfName } from '#shared/rooms/seats.ts'
import { Refusal } from '../http/errors.ts'
import type { Room, RoomSeat } from '../store/rooms.ts'
import { endRace, openRace, startRace, type RaceContext } from './race-commands.ts'

/** The room after a host's command. Throws a `Refusal` if the command does not fit it. */
export function applyCommand(context: RaceContext, room: Room, command: HostCommand): Room {
  switch (command.type) {
    case 'rename':
      return rename(room, seatIn(room, command.seat), command.name)
    case 'merge':
      return merge(room, command.seat, seatIn(room, command.into))
    case 'remove':
    case 'restore':
      return withSeat(room, { ...seatIn(room, command.seat), removed: command.type === 'remove' })
    case 'settings':
      return {
        ...room,
        locked: command.locked ?? room.locked,
        generatedNames: command.generatedNames ?? room.generatedNames,
        gamesOff: [...new Set(command.gamesOff ?? room.gamesOff)],
      }
    case 'season':
      return startSeason(room, command.season)
    case 'open-race':
      return openRace(context, room, command)
    case 'start-race':
      return startRace(context, room, command.number)
    case 'end-race':
      return endRace(room, command.number)
  }
}

function rename(room: Room, seat: RoomSeat, name: string): Room {
  const holder = seatOfName(room.seats, name)
  if (holder && holder !== seat) {
    const message = `That name belongs to “${holder.name}”. If they are one person, merge the two`
    throw new Refusal(409, 'name-taken', message)
  }
  if (holder) return withSeat(room, { ...seat, name })
  if (room.seats.flatMap(({ keys }) => keys).length >= LIMITS.namesPerRoom) {
    throw new Refusal(409, 'too-many-names', 'This room has had too many names to take another')
  }
  return withSeat(room, { ...seat, name, keys: [...seat.keys, nameKey(name)] })
}

function merge(room: Room, id: number, into: RoomSeat): Room {
  if (into.merged.includes(id)) return room
  const seat = seatIn(room, id)
  if (seat === into) throw new Refusal(400, 'bad-request', 'A member cannot be merged with itself')
  if (seat.removed || into.removed) {
    throw new Refusal(409, 'removed-seat', 'Restore the removed member before merging')
  }
  return withSeat(
    { ...room, seats: room.seats.filter((other) => other !== seat) },
    {
      ...into,
      keys: [...into.keys, ...seat.keys],
      players: [...into.players, ...seat.players],
      merged: [...into.merged, seat.id, ...seat.merged],
    },
  )
}

function startSeason(room: Room, season: number): Room {
  if (season === room.season || season === room.season + 1) return { ...room, season }
  throw new Refusal(409, 'wrong-season', `The room is in season ${room.season}`)
}

function seatIn(room: Room, id: number): RoomSeat {
  const seat = room.seats.find((candidate) => candidate.id === id)
  if (!seat) throw new Refusal(404, 'unknown-seat', 'This room has no such member')
  return seat
}

function withSeat(room: Room, changed: RoomSeat): Room {
  return { ...room, seats: room.seats.map((seat) => (seat.id === changed.id ? changed : seat)) }
}
