const SCALE = Number(process.env.FUZZ_SCALE ?? 1)

/** Long enough for a busy machine, so that only a hang reaches it. */
export const SEARCH_TIMEOUT = { timeout: 120_000 * SCALE }

/** Settings for `fc.assert`. Each input may change the server, so a failing one is not shrunk. */
export function search(runs: number) {
  return {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: Math.ceil(runs * SCALE),
    endOnFailure: true,
    unbiased: true,
    timeout: 30_000,
  }
}
