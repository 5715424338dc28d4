import { LIMITS } from '#shared/protocol/limits.ts'

const HOUR_MS = 3_600_000

/**
 * Asked before a stranger is told anything of a room's or a transfer's code. Gives the seconds that
 * they must wait, or 0. Past the limit real codes are refused too, or a guesser would learn them.
 */
export type GuessGuard = (address: string, code: string, exists: boolean) => number

/** Counts distinct codes, so a tablet that repeats one typo for days costs its class one guess. */
export function guessGuard(now: () => number): GuessGuard {
  const guesses = new Map<string, { codes: Set<string>; until: number }>()

  function forgetOld() {
    // A map keeps its order of insertion, which here is the order of expiry.
    for (const [address, { until }] of guesses) {
      if (until > now()) return
      guesses.delete(address)
    }
  }

  return (address, code, exists) => {
    forgetOld()
    const { codes, until } = guesses.get(address) ?? { codes: new Set(), until: now() + HOUR_MS }
    if (codes.size >= LIMITS.unknownCodesPerAddressPerHour && !codes.has(code)) {
      return Math.max(1, Math.ceil((until - now()) / 1000))
    }
    if (!exists) guesses.set(address, { codes: codes.add(code), until })
    return 0
  }
}
