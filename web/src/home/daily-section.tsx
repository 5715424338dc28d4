import { lazy, Suspense, type ComponentType } from 'react'
import { loadDailyPuzzles } from '../app/pages.ts'
import type { DailyPuzzlesProps } from '../daily/daily-puzzles.tsx'

// On a first visit the network can fail before they arrive, and Home is still of use without them.
const DailyPuzzles = lazy<ComponentType<DailyPuzzlesProps>>(() =>
  loadDailyPuzzles().catch(() => ({ default: () => null })),
)

export function DailySection(props: DailyPuzzlesProps) {
  return (
    <Suspense>
      <DailyPuzzles {...props} />
    </Suspense>
  )
}
