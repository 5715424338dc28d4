/** Measures active play. It reads a steady time source and counts no ticks, which tabs throttle. */
export interface Clock {
  /** Whole milliseconds, never decreasing. */
  read(): number
  setRunning(running: boolean): void
}

export function createClock(now: () => number, elapsedMs: number): Clock {
  let banked = elapsedMs
  let since: number | null = null

  const exact = () => banked + (since === null ? 0 : now() - since)

  return {
    read: () => Math.floor(exact()),
    setRunning(running) {
      banked = exact()
      since = running ? now() : null
    },
  }
}
