/** What one player adds to a sum. */
export interface Share {
  sum: string
  player: string
  values: number[]
  /** Of two shares of a player, the one with the higher version is the newer. */
  version: number
}

/** Sums over any number of players, which cost the same to read or change however many there are. */
export interface SumStore {
  /** Replaces the player's share, unless the stored one has a version as high or higher. */
  advanceShare(share: Share): Promise<void>
  /** Replaces the player's share with `closedShare`, and keeps no copy of the old one. */
  closeShare(sum: string, player: string): Promise<void>
  /** The players' shares, added place by place. Empty when there are none. */
  readSum(sum: string): Promise<number[]>
  /** Deletes every sum and share at once. */
  dropSums(): Promise<void>
}

/** Adds nothing, and no share is newer, so a request in flight cannot bring the old one back. */
export function closedShare(sum: string, player: string): Share {
  return { sum, player, values: [], version: Number.MAX_SAFE_INTEGER }
}

export function addValues(to: number[], added: number[], removed: number[] = []): number[] {
  return Array.from(
    { length: Math.max(to.length, added.length) },
    (_, i) => (to[i] ?? 0) - (removed[i] ?? 0) + (added[i] ?? 0),
  )
}
