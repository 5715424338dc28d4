import { accessSync, constants, existsSync, mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { openMongoStore } from '../store/mongo/mongo-store.ts'
import { openSqliteStore } from '../store/sqlite/sqlite-store.ts'
import type { Store } from '../store/store.ts'
import { lockData, type Access } from './data-lock.ts'
import type { Settings } from './settings.ts'
import { StartFailure } from './start-failure.ts'

export const SQLITE_FILE = 'pocket-arcade.db'

/** The store that the settings choose. Only SQLite can hold other processes to `access`. */
export function openStore({ MONGODB_URI, DATA_DIR }: Settings, access: Access): Store {
  if (MONGODB_URI) return openMongo(MONGODB_URI)
  const folder = resolve(DATA_DIR)
  claimFolder(folder, access)
  return usingFolder(folder, () => openSqliteStore(join(folder, SQLITE_FILE)))
}

/** Makes the data folder if it is missing, and locks it until the process ends. */
export function claimFolder(folder: string, access: Access): void {
  const locked = usingFolder(folder, () => {
    mkdirSync(folder, { recursive: true })
    accessSync(folder, constants.W_OK)
    return lockData(folder, access)
  })
  if (locked) return
  const data = `the data in ${JSON.stringify(folder)}`
  throw new StartFailure(
    access === 'sole'
      ? `A server or another command has ${data} open. Stop it first`
      : `A restore or rebuild is working on ${data}. Wait for it to finish`,
  )
}

/** The SQLite file, for a command that must not mistake a wrong DATA_DIR for an empty arcade. */
export function existingData({ DATA_DIR }: Settings): string {
  const file = resolve(DATA_DIR, SQLITE_FILE)
  if (existsSync(file)) return file
  throw new StartFailure(`There is no data at ${JSON.stringify(file)}. Set DATA_DIR to its folder`)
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

function usingFolder<Result>(folder: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw new StartFailure(`DATA_DIR ${JSON.stringify(folder)} cannot be used: ${reasonOf(error)}`)
  }
}

function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
