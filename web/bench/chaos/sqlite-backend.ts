import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { SQLITE_FILE } from '../../../api/src/process/open-store.ts'
import { openSqliteStore } from '../../../api/src/store/sqlite/sqlite-store.ts'
import { runCommand, type Backend } from './backend.ts'

export function sqliteBackend(): Backend {
  const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-chaos-'))
  const env = { DATA_DIR: join(folder, 'data') }
  let backups = 0
  const backup = (number: number) => join(folder, `backup-${number}.db`)

  return {
    env,
    open: () => openSqliteStore(join(env.DATA_DIR, SQLITE_FILE)),
    backUp: () => runCommand(env, 'backup', backup(++backups)),
    restore: () => runCommand(env, 'restore', backup(backups)),
    dispose: () => rm(folder, { recursive: true, force: true }),
  }
}
