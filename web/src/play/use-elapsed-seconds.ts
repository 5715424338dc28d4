import { useSyncExternalStore } from 'react'
import type { Session } from './session.ts'

function everyTenth(look: () => void) {
  const timer = setInterval(look, 100)
  return () => clearInterval(timer)
}

/** Whole seconds of active play. The component renders again only when that number changes. */
export function useElapsedSeconds(session: Pick<Session, 'elapsedMs'>): number {
  return useSyncExternalStore(everyTenth, () => Math.floor(session.elapsedMs() / 1000))
}
