import { WORDS } from './bits.ts'
import type { Regions } from './regions.ts'

/** Finds the neighbours of 32 regions at once, from a table with a row for each value of a byte. */
export class Neighbours {
  private readonly words: number
  private readonly table: Int32Array
  /** For each word of a set, the first and last words in which its regions have neighbours. */
  private readonly first = new Int32Array(WORDS).fill(WORDS)
  private readonly last = new Int32Array(WORDS)

  constructor({ count, words, around }: Regions) {
    const table = new Int32Array(words * 1024 * words)
    for (let region = 0; region < count; region++) {
      const word = region >> 5
      const start = (region >> 3) * 256 * words
      const half = (1 << (region & 7)) * words
      // The rows whose highest bit is this region repeat those below, with its neighbours added.
      table.copyWithin(start + half, start, start + half)
      for (let w = 0; w < words; w++) {
        const bits = around[region * WORDS + w] ?? 0
        if (bits === 0) continue
        this.first[word] = Math.min(this.first[word] ?? 0, w)
        this.last[word] = Math.max(this.last[word] ?? 0, w)
        for (let at = start + half + w; at < start + 2 * half; at += words) {
          table[at] = (table[at] ?? 0) | bits
        }
      }
    }
    this.words = words
    this.table = table
  }

  /** Adds to `set` the neighbours of `bits`, which are the regions in one word of a set. */
  addTo(set: Int32Array, word: number, bits: number) {
    const { table, words } = this
    const a = (word * 1024 + (bits & 255)) * words
    const b = (word * 1024 + 256 + ((bits >>> 8) & 255)) * words
    const c = (word * 1024 + 512 + ((bits >>> 16) & 255)) * words
    const d = (word * 1024 + 768 + (bits >>> 24)) * words
    const last = this.last[word] ?? 0
    for (let w = this.first[word] ?? 0; w <= last; w++) {
      const low = (table[a + w] ?? 0) | (table[b + w] ?? 0)
      const high = (table[c + w] ?? 0) | (table[d + w] ?? 0)
      set[w] = (set[w] ?? 0) | low | high
    }
  }
}
