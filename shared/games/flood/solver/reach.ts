import { countBits, highestBit, WORDS } from './bits.ts'
import { Neighbours } from './neighbours.ts'
import type { Regions } from './regions.ts'

/**
 * A position, as the regions that are flooded or touch the flood. Nothing else decides what a move
 * does, and a larger reach is never worse.
 *
 * Each colour takes one *clearing* move, its last, and it is never wrong to play that as soon as
 * the whole colour is in reach. So those are played automatically, and the search counts only the
 * other moves, the *steps*.
 *
 * There is one of these for a whole search. Positions are saved to flat arrays and loaded back, so
 * that the inner loops allocate nothing.
 */
export class Reach {
  readonly regions: Regions
  readonly set = new Int32Array(WORDS)
  /** The length of a saved position. */
  readonly stride: number
  /** A bit for each colour that is not yet cleared. */
  uncleared = 0
  /** Set by `fewestSteps`: the regions out of reach, summed over its steps. Less is promising. */
  shortfall = 0
  private readonly neighbours: Neighbours
  private readonly aroundColour: Int32Array
  private readonly taken = new Int32Array(WORDS)
  private readonly fresh = new Int32Array(WORDS)

  constructor(regions: Regions) {
    const { words, colours, ofColour } = regions
    this.regions = regions
    this.stride = words + 1
    this.neighbours = new Neighbours(regions)
    this.aroundColour = new Int32Array(colours * WORDS)
    for (let colour = 0; colour < colours; colour++) {
      this.set.fill(0)
      for (let w = 0; w < words; w++) {
        this.neighbours.addTo(this.set, w, ofColour[colour * WORDS + w] ?? 0)
      }
      this.aroundColour.set(this.set, colour * WORDS)
    }
  }

  /** Goes back to the grid as given. Here and in `step`, the moves played are added to `moves`. */
  restart(moves?: number[]) {
    const { around, ofColour } = this.regions
    for (let w = 0; w < WORDS; w++) this.set[w] = around[w] ?? 0
    this.uncleared = 0
    for (let at = 0; at < ofColour.length; at++) {
      if (ofColour[at] !== 0) this.uncleared |= 1 << Math.floor(at / WORDS)
    }
    this.clearColours(moves)
  }

  step(colour: number, moves?: number[]) {
    const { set } = this
    const { words, ofColour } = this.regions
    for (let w = 0; w < words; w++) {
      const bits = (set[w] ?? 0) & (ofColour[colour * WORDS + w] ?? 0)
      if (bits !== 0) this.neighbours.addTo(set, w, bits)
    }
    moves?.push(colour)
    this.clearColours(moves)
  }

  /**
   * A lower bound on the steps left: those needed if a step took every colour at once. It stops
   * counting at `limit`, and spoils the position.
   */
  fewestSteps(limit: number): number {
    const { set, taken, fresh } = this
    const { words } = this.regions
    let outOfReach = this.regions.count
    this.shortfall = 0
    for (let w = 0; w < words; w++) taken[w] = 0

    let steps = 0
    while (this.uncleared !== 0 && ++steps < limit) {
      for (let w = 0; w < words; w++) {
        fresh[w] = (set[w] ?? 0) & ~(taken[w] ?? 0)
        taken[w] = set[w] ?? 0
      }
      for (let w = 0; w < words; w++) {
        const bits = fresh[w] ?? 0
        if (bits === 0) continue
        outOfReach -= countBits(bits)
        this.neighbours.addTo(set, w, bits)
      }
      this.shortfall += outOfReach
      this.clearColours()
    }
    return steps
  }

  size(): number {
    let size = 0
    for (let w = 0; w < this.regions.words; w++) size += countBits(this.set[w] ?? 0)
    return size
  }

  save(positions: Int32Array, slot: number) {
    const { words } = this.regions
    const at = slot * this.stride
    for (let w = 0; w < words; w++) positions[at + w] = this.set[w] ?? 0
    positions[at + words] = this.uncleared
  }

  load(positions: Int32Array, slot: number) {
    const { words } = this.regions
    const at = slot * this.stride
    for (let w = 0; w < words; w++) this.set[w] = positions[at + w] ?? 0
    this.uncleared = positions[at + words] ?? 0
  }

  private clearColours(moves?: number[]) {
    const { set, aroundColour } = this
    const { words, ofColour } = this.regions
    let untried = this.uncleared
    while (untried !== 0) {
      const colour = highestBit(untried)
      const at = colour * WORDS
      untried ^= 1 << colour
      // The far regions come last, and are the likeliest to be out of reach.
      let w = words - 1
      while (w >= 0 && ((ofColour[at + w] ?? 0) & ~(set[w] ?? 0)) === 0) w--
      if (w >= 0) continue

      for (w = 0; w < words; w++) set[w] = (set[w] ?? 0) | (aroundColour[at + w] ?? 0)
      moves?.push(colour)
      this.uncleared ^= 1 << colour
      untried = this.uncleared
    }
  }
}
