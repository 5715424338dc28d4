/** Measures active play. It reads a steady time source and counts no ticks, which tabs throttle. */
export interface Clock {
  /** Whole milliseconds, never decreasing. */
  read(): number
  setRunning(running: boolean): void
  /** It runs on through pauses. */
  unstoppable?: boolean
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

/**
 * A clock that also counts the time for which the player is away. The steady source ends with the
 * page and can halt while a device sleeps, so such gaps, and only those, are read from the wall clock.
 */
export function createUnstoppableClock(
  now: () => number,
  wallNow: () => number,
  { elapsedMs, savedAt }: { elapsedMs: number; savedAt?: number },
): Clock {
  let offset = elapsedMs - now()
  let left = savedAt === undefined ? null : { wall: savedAt, steady: now() }
  let missed = 0

  function read() {
    if (left) missed = Math.max(missed, wallNow() - left.wall - (now() - left.steady))
    return Math.floor(now() + offset + missed)
  }

  return {
    unstoppable: true,
    read,
    setRunning(running) {
      read()
      offset += missed
      missed = 0
      left = running ? null : { wall: wallNow(), steady: now() }
    },
  }
}
