import type { Head, SyncReply, SyncRequest } from '#shared/protocol/sync.ts'
import type { RoomContext } from '../rooms/context.ts'
import { settle } from '../standings/settle.ts'
import type { Store } from '../store/store.ts'
import { joinRooms } from './join-rooms.ts'
import { judgeBatch } from './judge-batch.ts'
import { placeBatch } from './place-batch.ts'
import { pull } from './pull.ts'
import { push } from './push.ts'
import { register } from './register.ts'

export interface SyncContext extends RoomContext {
  /** Must never repeat, even after a restore. */
  newStamp: () => string
}

/** One exchange with a device whose key has been checked. It is safe to repeat or to cut short. */
export async function sync(
  context: SyncContext,
  request: SyncRequest,
  address: string,
): Promise<SyncReply> {
  const { store, games, now, newStamp, announce } = context
  const { id, name } = request.player
  const judged = judgeBatch(games, id, request.recordings)
  const joined = await joinRooms(context, request, judged.legal, address)
  const { verdicts, accepted } = placeBatch(judged, joined, now())
  const player = await register(store, request.player, joined, accepted)

  const head = await push(store, id, accepted, newStamp)
  const upTo = head?.number ?? 0
  for (const code of await settle(store, games, player, upTo)) announce(code, { boards: true })

  const rewound = await isRewound(store, request, head)
  const pulled = await pull(store, id, { after: rewound ? 0 : request.pulled, upTo }, accepted)
  const joins = [...joined.values()].map(({ code, verdict }) => ({ code, verdict }))
  return { player: { id, name: player.name ?? name }, joins, verdicts, rewound, head, ...pulled }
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
