import { WORDS } from './bits.ts'
import { MaximalSets } from './maximal-sets.ts'
import type { Reach } from './reach.ts'

export interface Outcome {
  /** The colours of a solution's steps, if one was found under the limit. */
  steps: number[] | null
  /** No solution has fewer steps than this. */
  lowerBound: number
}

/** Positions handled between two pauses. */
const BATCH = 256
// A sort key is one number, so that a typed array sorts it natively: rank × SLOTS + slot.
const SLOTS = 2 ** 20
const SHORTFALLS = 2 ** 16

/**
 * A breadth-first search for a solution of fewer than `limit` steps, which keeps the `width` most
 * promising positions at each depth. If it never has to drop one, it is exhaustive.
 */
export class Beam {
  private readonly reach: Reach
  private readonly width: number
  private readonly limit: number
  private readonly parents: Int32Array
  /** A child's slot is its parent's × colours + the colour played. */
  private readonly children: Int32Array
  private readonly keys: Float64Array
  private readonly maximal: MaximalSets
  /** The regions that all the children have in reach. */
  private readonly shared = new Int32Array(WORDS)
  /** For each depth, the slots of the children that were kept. */
  private readonly trail: Int32Array[] = []
  private keyCount = 0

  constructor(reach: Reach, width: number, limit: number) {
    const slots = width * reach.regions.colours
    this.reach = reach
    this.width = width
    this.limit = limit
    this.parents = new Int32Array(width * reach.stride)
    this.children = new Int32Array(slots * reach.stride)
    this.keys = new Float64Array(slots)
    this.maximal = new MaximalSets(reach.regions, slots)
  }

  /** Yields whenever the caller may pause. */
  *search(): Generator<void, Outcome> {
    const { reach, width, limit, keys } = this
    reach.restart()
    if (reach.uncleared === 0) return { steps: [], lowerBound: 0 }
    reach.save(this.parents, 0)
    let parentCount = 1
    let lowerBound = limit

    for (let depth = 1; parentCount > 0 && depth < limit; depth++) {
      this.keyCount = 0
      this.shared.fill(-1)
      for (let parent = 0; parent < parentCount; parent++) {
        const winner = this.expand(parent)
        if (winner !== -1) {
          return { steps: this.stepsTo(winner), lowerBound: Math.min(lowerBound, depth) }
        }
        if (parent % BATCH === BATCH - 1) yield
      }

      // Largest first, so that a child meets every sibling or cousin that could contain it.
      const childCount = this.keyCount
      keys.subarray(0, childCount).sort()
      this.keyCount = 0
      this.maximal.reset(this.shared)
      for (let i = 0; i < childCount; i++) {
        this.rank(this.slotAt(i), limit - depth)
        if (i % BATCH === BATCH - 1) yield
      }

      if (this.keyCount > width) {
        keys.subarray(0, this.keyCount).sort()
        const bestDropped = Math.floor((keys[width] ?? 0) / SLOTS / SHORTFALLS)
        lowerBound = Math.min(lowerBound, depth + bestDropped)
      }
      parentCount = Math.min(this.keyCount, width)
      this.promote(parentCount)
    }
    return { steps: null, lowerBound }
  }

  /** Saves and keys a parent's children. Returns the slot of one that fills the grid, or -1. */
  private expand(parent: number): number {
    const { reach, parents, shared } = this
    const { count, colours, words } = reach.regions
    reach.load(parents, parent)
    const { uncleared } = reach
    const parentSize = reach.size()

    for (let colour = 0; colour < colours; colour++) {
      if ((uncleared & (1 << colour)) === 0) continue
      reach.load(parents, parent)
      reach.step(colour)
      const size = reach.size()
      if (size === parentSize) continue
      const slot = parent * colours + colour
      if (reach.uncleared === 0) return slot
      reach.save(this.children, slot)
      this.keys[this.keyCount++] = (count - size) * SLOTS + slot
      for (let w = 0; w < words; w++) shared[w] = (shared[w] ?? 0) & (reach.set[w] ?? 0)
    }
    return -1
  }

  /** Keys a child by its promise, unless another contains it or it cannot beat the limit. */
  private rank(slot: number, limit: number) {
    const { reach } = this
    reach.load(this.children, slot)
    if (!this.maximal.add(reach.set)) return
    const steps = reach.fewestSteps(limit)
    if (steps >= limit) return
    this.keys[this.keyCount++] = (steps * SHORTFALLS + reach.shortfall) * SLOTS + slot
  }

  private promote(count: number) {
    const slots = new Int32Array(count)
    for (let parent = 0; parent < count; parent++) {
      const slot = this.slotAt(parent)
      slots[parent] = slot
      this.reach.load(this.children, slot)
      this.reach.save(this.parents, parent)
    }
    this.trail.push(slots)
  }

  private slotAt(index: number): number {
    return (this.keys[index] ?? 0) & (SLOTS - 1)
  }

  private stepsTo(winner: number): number[] {
    const { colours } = this.reach.regions
    const steps = [winner % colours]
    let slot = winner
    for (const slots of this.trail.reverse()) {
      slot = slots[Math.floor(slot / colours)] ?? 0
      steps.unshift(slot % colours)
    }
    return steps
  }
}
