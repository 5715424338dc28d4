import { dailyKey } from '#shared/engine/origin.ts'
import type { Rules } from '#shared/engine/rules.ts'
import { db } from '../app/services.ts'
import { enterAttempt } from '../play/enter-attempt.ts'
import { attemptId, findAttempt } from '../storage/attempts.ts'
import { impatiently, withReopen, type Player } from '../storage/database.ts'
import { newRecording } from '../storage/new-recording.ts'
import { currentRoom, roomStamp } from '../storage/rooms.ts'
import { slotOf } from '../storage/save-game.ts'

/** Makes the player's attempt the current game, dealing it if need be. False if it is used up. */
export async function enterDaily(owner: Player, rules: Rules, date: string): Promise<boolean> {
  const player = owner.id
  const key = dailyKey(rules.game, date)
  const fresh = newRecording(rules, {
    id: attemptId(player, key),
    player,
    config: rules.daily,
    origin: { kind: 'daily', date },
    playedAt: Date.now(),
    ...roomStamp(await withReopen(db, () => impatiently(currentRoom(db)))),
  })
  return enterAttempt(owner, fresh, () => findAttempt(db, player, key, slotOf(fresh)))
}
