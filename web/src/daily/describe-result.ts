import type { DealtEntry } from '../games/game-entry.ts'
import type { DailyResult } from './results.ts'

/** How an attempt went, in a few words that give nothing of the puzzle away. */
export function describeResult(entry: DealtEntry, { solved, rejected, summary }: DailyResult) {
  if (solved) return entry.describeWin(summary)
  if (rejected) return 'Rejected'
  if (summary.outcome === 'won') return 'Solved with a hint'
  return summary.outcome === 'quit' ? 'Given up' : 'Not solved'
}
