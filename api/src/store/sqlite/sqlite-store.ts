import type { Store } from '../store.ts'
import { connect } from './connection.ts'
import { sqliteDevices } from './devices.ts'
import { sqliteHistories } from './histories.ts'
import { sqliteLinks } from './links.ts'
import { sqliteLog } from './log.ts'
import { migrate } from './migrations.ts'
import { sqlitePlayers } from './players.ts'
import { sqliteRooms } from './rooms.ts'
import { sqliteStandings } from './standings.ts'
import { sqliteSums } from './sums.ts'

export interface SqliteStore extends Store {
  /** Writes a consistent copy to a new file, which `openSqliteStore` can open. */
  backUp(path: string): Promise<void>
}

/** Opens the file, creating or migrating it as needed. With no path, the store is in memory. */
export function openSqliteStore(path = ':memory:'): SqliteStore {
  const sql = connect(path)
  migrate(sql)
  return {
    ...sqlitePlayers(sql),
    ...sqliteLog(sql),
    ...sqliteStandings(sql),
    ...sqliteHistories(sql),
    ...sqliteSums(sql),
    ...sqliteRooms(sql),
    ...sqliteDevices(sql),
    ...sqliteLinks(sql),
    ping: async () => sql.script('SELECT 1 FROM players LIMIT 1'),
    backUp: async (copy) => sql.copyTo(copy),
    close: async () => sql.close(),
  }
}
