import { highestBit, WORDS } from './bits.ts'
import type { Regions } from './regions.ts'

/**
 * Sets of regions, none of which lies within an earlier one. They are stored sideways, in blocks
 * of 32: each region has a word that says which sets hold it, so one AND tests a whole block.
 */
export class MaximalSets {
  private readonly regions: Regions
  private readonly holders: Int32Array
  private readonly shared = new Int32Array(WORDS)
  private readonly members = new Int32Array(WORDS * 32)
  private size = 0

  constructor(regions: Regions, capacity: number) {
    this.regions = regions
    this.holders = new Int32Array(Math.ceil(capacity / 32) * regions.count)
  }

  /** Starts again. Every set to come must hold `shared`, which is then left out of the tests. */
  reset(shared: Int32Array) {
    this.holders.fill(0, 0, Math.ceil(this.size / 32) * this.regions.count)
    this.shared.set(shared)
    this.size = 0
  }

  /** Adds the set, unless it lies within an earlier one. */
  add(set: Int32Array): boolean {
    const { holders, members } = this
    const { count } = this.regions
    const length = this.listMembers(set)
    if (this.size > 0 && this.hasSuperset(length)) return false

    const block = (this.size >> 5) * count
    for (let i = 0; i < length; i++) {
      const at = block + (members[i] ?? 0)
      holders[at] = (holders[at] ?? 0) | (1 << (this.size & 31))
    }
    this.size++
    return true
  }

  private listMembers(set: Int32Array): number {
    let length = 0
    for (let w = this.regions.words - 1; w >= 0; w--) {
      let bits = (set[w] ?? 0) & ~(this.shared[w] ?? 0)
      while (bits !== 0) {
        const bit = highestBit(bits)
        this.members[length++] = w * 32 + bit
        bits ^= 1 << bit
      }
    }
    return length
  }

  private hasSuperset(length: number): boolean {
    const { holders, members } = this
    const { count } = this.regions
    for (let block = ((this.size - 1) >> 5) * count; block >= 0; block -= count) {
      let candidates = -1
      let i = 0
      while (i < length && (candidates &= holders[block + (members[i] ?? 0)] ?? 0) !== 0) i++
      if (candidates !== 0) return true
      // The region that ruled out this block is likely to rule out the next, so it moves forward.
      const telling = members[i] ?? 0
      members[i] = members[i >> 1] ?? 0
      members[i >> 1] = telling
    }
    return false
  }
}
