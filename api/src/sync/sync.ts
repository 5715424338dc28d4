import type { Rules } from '#shared/engine/rules.ts'
import type { Head, SyncReply, SyncRequest } from '#shared/protocol/sync.ts'
import { settle } from '../standings/settle.ts'
import type { Store } from '../store/store.ts'
import { judgeBatch } from './judge-batch.ts'
import { pull } from './pull.ts'
import { push } from './push.ts'

export interface SyncContext {
  store: Store
  games: readonly Rules[]
  /** Must never repeat, even after a restore. */
  newStamp: () => string
}

/** One exchange with a device whose key has been checked. It is safe to repeat or to cut short. */
export async function sync(
  { store, games, newStamp }: SyncContext,
  request: SyncRequest,
): Promise<SyncReply> {
  const { id, name } = request.player
  const [known] = await store.findPlayers([id])
  const player = known ?? (await store.addPlayer(id, name))

  const { verdicts, accepted } = judgeBatch(games, id, request.recordings)
  const head = await push(store, id, accepted, newStamp)
  const upTo = head?.number ?? 0
  await settle(store, games, player, upTo)

  const rewound = await isRewound(store, request, head)
  const pulled = await pull(store, id, { after: rewound ? 0 : request.pulled, upTo }, accepted)
  return { player: { id, name: player.name }, verdicts, rewound, head, ...pulled }
}

async function isRewound(store: Store, request: SyncRequest, head: Head | null): Promise<boolean> {
  if (request.pulled > (head?.number ?? 0)) return true
  const seen = request.head
  if (!seen) return false
  const stamp =
    seen.number === head?.number
      ? head.stamp
      : await store.findStamp(request.player.id, seen.number)
  return stamp !== seen.stamp
}
