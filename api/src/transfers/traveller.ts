import type { Traveller } from '#shared/protocol/moving.ts'
import { playerIdOf } from '#shared/protocol/player-key.ts'
import { playerDeleted } from '../deletion/delete-player.ts'
import type { Store } from '../store/store.ts'

/** Looks again after writing, since a deletion that runs meanwhile could miss the record. */
export async function unlessDeleted<Result>(
  store: Store,
  player: string,
  write: () => Promise<Result>,
): Promise<Result> {
  const isDeleted = async () => (await store.findPlayers([player]))[0]?.deleted
  if (await isDeleted()) throw playerDeleted()
  const result = await write()
  if (!(await isDeleted())) return result
  await store.dropLinksOf(player)
  throw playerDeleted()
}

/** The player may have been renamed, or deleted, since the record was sealed. */
export async function withLatestName(store: Store, traveller: Traveller): Promise<Traveller> {
  const [stored] = await store.findPlayers([playerIdOf(traveller.key)])
  if (stored?.deleted) throw playerDeleted()
  if (!stored?.name || stored.renames <= (traveller.renames ?? 0)) return traveller
  return { ...traveller, name: stored.name, renames: stored.renames }
}
