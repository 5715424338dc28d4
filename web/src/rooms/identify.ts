import { isGeneratedName } from '#shared/names/generated-name.ts'
import { LIMITS } from '#shared/protocol/limits.ts'
import { nameKey, nameProblem, tidyName } from '#shared/protocol/name.ts'
import { seatOfName } from '#shared/rooms/seats.ts'
import type { Player } from '../storage/database.ts'
import type { Identity } from '../storage/players.ts'
import { rosterOf, type RoomView } from './roster.ts'

export const NAME_REMOVED = 'The host has removed that name from this room. Ask them to restore it.'

export type Finding =
  | { kind: 'known'; who: Identity }
  | { kind: 'problem'; problem: string }
  /** The name is a seat's, in which this device has no player. */
  | { kind: 'taken'; same: Identity }
  /** The device knows the name only from another room. */
  | { kind: 'elsewhere'; same: Identity; other: Identity }

export interface NameEntry {
  name: string
  /** It was picked from the roster, which already says whose seat is meant. */
  tapped?: boolean
}

/** Who a name stands for in a room, or what must be asked or put right first. */
export function identify(room: RoomView, players: Player[], entry: NameEntry): Finding {
  const { code } = room
  const name = tidyName(entry.name)
  const roster = rosterOf(room, players)
  const seat = seatOfName(roster, name)
  const namesakes = players.filter((player) => nameKey(player.name) === nameKey(name))
  const member =
    players.find(({ id }) => seat?.players.includes(id)) ??
    namesakes.find(({ joins, madeIn }) => joins?.[code] ?? madeIn === code)
  const roomless = namesakes.find(({ joins, madeIn }) => !joins && !madeIn)
  const as = (player?: Player): Identity => ({ name: seat?.name ?? name, player, room: code })

  if (seat ? seat.removed : member?.joins?.[code] === 'removed') {
    return { kind: 'problem', problem: NAME_REMOVED }
  }
  if (seat) {
    if (member || entry.tapped) return { kind: 'known', who: as(member) }
    return { kind: 'taken', same: as(roomless) }
  }

  const problem = nameProblem(name) ?? newNameProblem(room, name)
  if (problem) return { kind: 'problem', problem }
  const known = member ?? roomless
  if (known || !namesakes[0]) return { kind: 'known', who: as(known) }
  return { kind: 'elsewhere', same: as(namesakes[0]), other: as() }
}

function newNameProblem({ snapshot }: RoomView, name: string): string | null {
  if (!snapshot) return null
  if (snapshot.locked) return 'This room is locked against new names. Tap yours, or ask the host.'
  if (snapshot.seats.length >= LIMITS.seatsPerRoom) return 'This room is full. Ask the host.'
  if (snapshot.generatedNames && !isGeneratedName(name)) {
    return 'This room takes generated names only. Tap “Suggest” for one.'
  }
  return null
}
