import { setTimeout as delay } from 'node:timers/promises'
import type { PlayerProgress, Progress } from '#shared/protocol/live.ts'

export const MOVES = 3
export const MOVE_GAP_MS = 2000
const PATIENCE_MS = 90_000

export interface Mover {
  id: string
  report: (progress: Progress) => void
}

export type Meter = ReturnType<typeof createMeter>

/** Times every move to every other screen. All are in this process, so they share a clock. */
export function createMeter() {
  const madeAt = new Map<string, number[]>()
  const delays: number[] = []
  let messages = 0

  return {
    countMessage: () => void (messages += 1),

    /** A screen shows a move once it hears of that move or a later one. */
    screenOf(own: string) {
      const shown = new Map<string, number>()
      return (batch: PlayerProgress[]): void => {
        const now = performance.now()
        messages += 1
        for (const { player, moves } of batch) {
          if (player === own) continue
          const fresh = madeAt.get(player)?.slice(shown.get(player) ?? 0, moves) ?? []
          for (const at of fresh) delays.push(now - at)
          if (fresh.length > 0) shown.set(player, moves)
        }
      }
    },

    /** Has each mover play, evenly out of step, and waits until every screen has shown it all. */
    async play(movers: Mover[], screens: number, moves = MOVES, gapMs = MOVE_GAP_MS) {
      madeAt.clear()
      delays.length = messages = 0
      await Promise.all(
        movers.map(async ({ id, report }, index) => {
          const times: number[] = []
          madeAt.set(id, times)
          for (let move = 1; move <= moves; move++) {
            await delay(move === 1 ? (gapMs * index) / movers.length : gapMs)
            times.push(performance.now())
            report({ race: 1, percent: Math.round((100 * move) / moves), moves: move })
          }
        }),
      )
      const expected = movers.length * moves * (screens - 1)
      await until('every screen shows every move', () => delays.length === expected)

      const sorted = Float64Array.from(delays).sort()
      const at = (share: number) => Math.round(sorted[Math.floor(share * (expected - 1))] ?? NaN)
      return { 'median ms': at(0.5), '95% ms': at(0.95), 'worst ms': at(1), messages }
    },
  }
}

export async function until(what: string, holds: () => boolean): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS
  while (!holds()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}`)
    await delay(20)
  }
}
