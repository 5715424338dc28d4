import { LOBBY_SILENCE_MS, type PlayerProgress } from '../protocol/live.ts'

/** What was last heard from each player of a room. The server and each device keep one. */
export function createProgressTable(now: () => number) {
  const entries = new Map<string, { progress: PlayerProgress; heardAt: number }>()

  return {
    current: (): PlayerProgress[] => Array.from(entries.values(), ({ progress }) => progress),

    hear(batch: readonly PlayerProgress[]): void {
      for (const progress of batch) entries.set(progress.player, { progress, heardAt: now() })
    },

    /** Whether anyone has left the lobby. A racer who goes quiet is only offline, and stays. */
    dropSilent(): boolean {
      const before = entries.size
      for (const [player, { progress, heardAt }] of entries) {
        if (progress.percent === null && now() - heardAt > LOBBY_SILENCE_MS) entries.delete(player)
      }
      return entries.size < before
    },
  }
}
