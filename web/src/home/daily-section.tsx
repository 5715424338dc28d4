import { onDemand } from '../app/on-demand.tsx'
import { loadDailyPuzzles } from '../app/pages.ts'
import type { DailyPuzzlesProps } from '../daily/daily-puzzles.tsx'

// On a first visit the network can fail before they arrive, and Home is still of use without them.
export const DailySection = onDemand<DailyPuzzlesProps>(() =>
  loadDailyPuzzles().catch(() => ({ default: () => null })),
)
