import type { SyncRequest } from '#shared/protocol/sync.ts'
import { scopesOf, WORLD } from '#shared/standings/placement.ts'
import { openAccount } from '../operator/settle-accounts.ts'
import type { Joined } from '../rooms/join.ts'
import type { Player } from '../store/players.ts'
import type { Store } from '../store/store.ts'
import { isOpen, type Accepted } from './place-batch.ts'

/**
 * The player as stored, added if new and renamed if the device has a newer name. One who was made in
 * a room stays unlisted until that room proves public or a game of theirs is about to reach the world.
 */
export async function register(
  store: Store,
  known: Player | undefined,
  { id, name, renames = 0, madeIn }: SyncRequest['player'],
  joined: Map<string, Joined>,
  accepted: Accepted[],
): Promise<Player> {
  const player =
    known ?? (await (madeIn ? store.addPlayer(id, null) : store.addPlayer(id, name, renames)))
  if (player.name !== null) {
    if (renames <= player.renames) return player
    await store.namePlayer(id, name, renames)
    return { ...player, name, renames }
  }

  const home = madeIn && joined.get(madeIn)
  if (!(home && isOpen(home)) && !(await bringsWorldGame(store, id, accepted))) return player
  // The name comes last: while it is missing, a request that is sent again does both.
  await openAccount(store, id)
  await store.namePlayer(id, name, renames)
  return { ...player, name, renames }
}

/** A game that the log already holds stays where it was placed, so it does not count. */
async function bringsWorldGame(store: Store, player: string, accepted: Accepted[]) {
  const ids = accepted.flatMap(({ id, summary }) => (scopesOf(summary).includes(WORLD) ? id : []))
  return ids.length > 0 && (await store.findLogged(player, ids)).length < ids.length
}
