import type { KnownRoom } from '../storage/database.ts'

export function RacePanel({ room }: { room: KnownRoom }) {
  return room.snapshot?.race ? <h2>Race {room.snapshot.race.number}</h2> : null
}
