import type { Store } from '../store.ts'
import { connect } from './connection.ts'
import { mongoDevices } from './devices.ts'
import { mongoHistories } from './histories.ts'
import { mongoLinks } from './links.ts'
import { mongoLog } from './log.ts'
import { mongoPlayers } from './players.ts'
import { mongoRooms } from './rooms.ts'
import { mongoStandings } from './standings.ts'
import { mongoSums } from './sums.ts'

/** Throws if the address is malformed. MongoDB itself need not be up yet. */
export function openMongoStore(uri: string): Store {
  const mongo = connect(uri)
  return {
    ...mongoPlayers(mongo),
    ...mongoLog(mongo),
    ...mongoStandings(mongo),
    ...mongoHistories(mongo),
    ...mongoSums(mongo),
    ...mongoRooms(mongo),
    ...mongoDevices(mongo),
    ...mongoLinks(mongo),
    async ping() {
      await mongo.step((_, db) => db.command({ ping: 1 }))
    },
    close: () => mongo.close(),
  }
}
