import type { Room, Tombstone } from '../store/rooms.ts'
import { StoreUnavailable, type Store } from '../store/store.ts'
import type { Announce } from './context.ts'

/** Each conflict means that another server got through, so only a flood of them reaches this. */
const MOST_ATTEMPTS = 50

/** May run more than once, and may throw. It leaves the version alone. */
export type Change = (room: Room) => Room | Tombstone

/** Gives the room as stored once it has the change. A deleted or unknown one is left as it is. */
export type ChangeRoom = (code: string, change: Change) => Promise<Room | Tombstone | null>

interface Request {
  change: Change
  resolve: (room: Room | Tombstone | null) => void
  reject: (error: unknown) => void
}

/**
 * Changes that arrive while a room is being written share the next write. So a class that joins
 * at once costs a few writes, and only servers, never requests, race for the compare-and-swap.
 */
export function roomChanger(store: Store, announce: Announce): ChangeRoom {
  const queues = new Map<string, Request[]>()

  async function drain(code: string, queue: Request[]) {
    while (queue.length > 0) {
      const batch = queue.splice(0)
      await write(code, batch).catch((error) => batch.forEach(({ reject }) => reject(error)))
    }
    queues.delete(code)
  }

  async function write(code: string, batch: Request[]) {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const before = await store.findRoom(code)
      const { room, failures } = applyAll(before, batch)
      const changed = room && JSON.stringify(room) !== JSON.stringify(before)
      const after = changed ? { ...room, version: room.version + 1 } : null
      if (after && !(await store.replaceRoom(after))) continue

      for (const request of batch) {
        if (failures.has(request)) request.reject(failures.get(request))
        else request.resolve(after ?? before)
      }
      if (after) announce(code, { version: after.version })
      return
    }
    throw new StoreUnavailable('Too many requests are changing one room')
  }

  return (code, change) =>
    new Promise((resolve, reject) => {
      const queue = queues.get(code) ?? []
      queue.push({ change, resolve, reject })
      if (queues.has(code)) return
      queues.set(code, queue)
      void drain(code, queue)
    })
}

function applyAll(stored: Room | Tombstone | null, batch: Request[]) {
  const failures = new Map<Request, unknown>()
  let room = stored
  for (const request of batch) {
    if (!room || room.deleted) break
    try {
      room = request.change(room)
    } catch (error) {
      failures.set(request, error)
    }
  }
  return { room, failures }
}
