import { accessSync, constants, mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { openMongoStore } from '../store/mongo/mongo-store.ts'
import { openSqliteStore } from '../store/sqlite/sqlite-store.ts'
import type { Store } from '../store/store.ts'
import type { Settings } from './settings.ts'
import { StartFailure } from './start-failure.ts'

export const SQLITE_FILE = 'pocket-arcade.db'

/** The store that the settings choose. */
export function openStore({ MONGODB_URI, DATA_DIR }: Settings): Store {
  return MONGODB_URI ? openMongo(MONGODB_URI) : openSqlite(resolve(DATA_DIR))
}

function openMongo(uri: string): Store {
  try {
    return openMongoStore(uri)
  } catch (error) {
    // Some of the driver's messages quote the address, password and all.
    const reason = reasonOf(error).replaceAll(uri, '…')
    throw new StartFailure(`MONGODB_URI is not a valid connection string: ${reason}`)
  }
}

function openSqlite(folder: string): Store {
  try {
    mkdirSync(folder, { recursive: true })
    accessSync(folder, constants.W_OK)
    return openSqliteStore(join(folder, SQLITE_FILE))
  } catch (error) {
    throw new StartFailure(`DATA_DIR ${JSON.stringify(folder)} cannot be used: ${reasonOf(error)}`)
  }
}

function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
