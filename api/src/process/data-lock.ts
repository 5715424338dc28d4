import { join } from 'node:path'
import Database from 'libsql'

/** Servers and backups share the data. A restore or a rebuild needs it to itself. */
export type Access = 'shared' | 'sole'

const LOCK_FILE = 'pocket-arcade.lock'
const WAIT_MS = 500

const TAKE: Record<Access, string> = {
  shared: 'BEGIN; SELECT count(*) FROM sqlite_master',
  sole: 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE',
}

/** A connection that was collected would let go of its lock. */
const held: Database.Database[] = []

/**
 * Locks a folder until the process ends, or gives false if another process is in the way. Node has
 * no file locks, so this is a transaction left open on an empty database. Unlike a file that holds
 * a process id, it cannot outlive a crash.
 */
export function lockData(folder: string, access: Access): boolean {
  const lock = new Database(join(folder, LOCK_FILE), { timeout: WAIT_MS })
  try {
    lock.exec(TAKE[access])
    held.push(lock)
    return true
  } catch (error) {
    lock.close()
    if (error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY') return false
    throw error
  }
}
