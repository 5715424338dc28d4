import type { Head } from '#shared/protocol/sync.ts'
import { StoreUnavailable, type Store } from '../store/store.ts'
import type { Accepted } from './place-batch.ts'

/** Each conflict means that another request got through, so only a flood of them reaches this. */
const MOST_ATTEMPTS = 50

/** Appends those recordings that the log lacks, and gives a head at or past all of them. */
export async function push(
  store: Store,
  player: string,
  accepted: Accepted[],
  newStamp: () => string,
): Promise<Head | null> {
  if (accepted.length === 0) return store.findHead(player)
  const ids = accepted.map(({ id }) => id)

  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const logged = new Set(await store.findLogged(player, ids))
    // Read second, so that it covers whatever a racing request has just logged.
    const head = await store.findHead(player)
    const first = (head?.number ?? 0) + 1
    const entries = accepted
      .filter(({ id }) => !logged.has(id))
      .map((entry, i) => ({ ...entry, number: first + i, stamp: newStamp() }))

    const last = entries.at(-1)
    if (!last) return head
    if (await store.append(player, entries)) return { number: last.number, stamp: last.stamp }
  }
  throw new StoreUnavailable('Too many requests are writing to one log')
}
