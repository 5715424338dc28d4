import { findMember } from '../rooms/access.ts'
import type { Store } from '../store/store.ts'
import type { LiveOptions } from './live.ts'

/** All that the sockets ask of the store. */
export function storedRooms(store: Store): Pick<LiveOptions, 'findMember' | 'readRoom'> {
  return {
    findMember: (code, key) => findMember(store, code, key),
    async readRoom(code) {
      const room = await store.findRoom(code)
      return room && !room.deleted ? room : null
    },
  }
}
