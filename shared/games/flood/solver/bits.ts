/** The 32-bit words in a set of regions: enough for a 16×16 grid of lone cells. */
export const WORDS = 8

export function highestBit(word: number): number {
  return 31 - Math.clz32(word)
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}
