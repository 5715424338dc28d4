import { setTimeout as delay } from 'node:timers/promises'

const PATIENCE_MS = 120_000
const PAUSE_MS = 250

/** Tries until the work no longer throws. It gives up with the last error as the cause. */
export async function retry<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS
  for (;;) {
    try {
      return await work()
    } catch (cause) {
      if (Date.now() > deadline) throw new Error(`Could not ${what}`, { cause })
      await delay(PAUSE_MS)
    }
  }
}
