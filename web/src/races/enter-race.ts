import { seatOfName, seatOfPlayer } from '#shared/rooms/seats.ts'
import { raceBoardId } from '#shared/standings/placement.ts'
import { db, saver } from '../app/services.ts'
import { beginRecording, makeCurrent } from '../play/current-game.ts'
import { attemptId, findAttempt, type Attempt } from '../storage/attempts.ts'
import { impatiently, withReopen, type KnownRoom, type Player } from '../storage/database.ts'
import { newRecording } from '../storage/new-recording.ts'
import { roomStamp } from '../storage/rooms.ts'
import { RACE_SLOT } from '../storage/save-game.ts'
import type { RaceGame } from './race-game.ts'

/** A result from another tablet, under the same name, uses up the attempt too. */
export function raceAttempt(
  code: string,
  id: string,
  player: Pick<Player, 'id' | 'name'>,
): Promise<Attempt> {
  return db.read(async () => {
    const own = await findAttempt(db, player.id, id, RACE_SLOT)
    if (own !== 'unused') return own
    const seats = (await db.rooms.get(code))?.snapshot?.seats ?? []
    const seat = seatOfPlayer(seats, player.id) ?? seatOfName(seats, player.name)
    const board = await db.roomBoards.get(raceBoardId(code, id))
    return board?.shares.some((share) => seat?.players.includes(share.player)) ? 'finished' : own
  })
}

/** Makes the player's attempt the current game, dealing it if need be. False if it is used up. */
export async function enterRace(
  room: KnownRoom,
  id: string,
  { rules, config }: RaceGame,
  owner: Player,
): Promise<boolean> {
  const player = owner.id
  const deal = { id: attemptId(player, id), player, config, playedAt: Date.now() }
  await saver.recover()
  await saver.settled()
  const held = saver.unsaved().find(({ recording }) => recording.id === deal.id)
  const stored = await withReopen(db, () => impatiently(raceAttempt(room.code, id, owner)))

  if (stored === 'finished' || held?.summary) return false
  if (stored === 'playing' || held) makeCurrent({ player, slot: RACE_SLOT })
  else {
    const origin = { kind: 'race', id }
    await beginRecording(owner, newRecording(rules, { ...deal, origin, ...roomStamp(room) }))
  }
  return true
}
