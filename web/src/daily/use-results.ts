import { useCallback } from 'react'
import { db } from '../app/services.ts'
import { useLive } from '../state/use-live.ts'
import { readBegun, readResults, type DailyResult } from './results.ts'

/** As `readResults`, kept current. Someone who is not a player yet has none. */
export function useResults(player: string | undefined, day?: string): DailyResult[] | undefined {
  return useLive(
    useCallback(async () => (player ? readResults(db, player, day) : []), [player, day]),
  )
}

export function useBegun(player: string | undefined) {
  const query = useCallback(async () => (player ? readBegun(db, player) : []), [player])
  return useLive(query) ?? []
}
