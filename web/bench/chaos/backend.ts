import type { Store } from '../../../api/src/store/store.ts'
import { SOURCE_ENTRY, spawnServer } from '../../../api/testing/server-process.ts'

/** Where the servers keep their data, and what an operator can do to it. */
export interface Backend {
  /** The settings that point a server at it. */
  env: Record<string, string>
  open(): Store
  /** Runs while the servers do. */
  backUp(): Promise<void>
  /** Goes back to the last backup. The servers must be stopped. */
  restore(): Promise<void>
  /** Resolves once another member is the primary. */
  stepDown?: () => Promise<void>
  dispose(): Promise<void>
}

/** Runs `pocket-arcade` with these arguments, to its end. */
export async function runCommand(env: Backend['env'], ...args: string[]): Promise<void> {
  const command = spawnServer({ entry: SOURCE_ENTRY, env, args })
  if ((await command.exited) !== 0) throw new Error(`${args[0]} failed:\n${command.output()}`)
}
