import { useCallback } from 'react'
import { db } from '../app/services.ts'
import { useLive } from '../state/use-live.ts'
import type { KnownRoom, Player } from '../storage/database.ts'
import { listPlayers } from '../storage/players.ts'

/** Whoever in this room had the device last. Null if nobody has, and undefined until that is known. */
export function useLastPlayer({ code }: KnownRoom): Player | null | undefined {
  return useLive(
    useCallback(
      async () => (await listPlayers(db)).find(({ joins }) => joins?.[code]) ?? null,
      [code],
    ),
  )
}
