import { CODE_LENGTH } from '../rules.ts'

const COUNTS = CODE_LENGTH + 1

/**
 * Returns a function that counts how many of these codes would give each feedback to a guess. The
 * guess itself is left out, as it ends the game. Each call overwrites the last one's answer.
 *
 * A hint compares millions of pairs, so this repeats `feedback` in bit arithmetic.
 */
export function splitter(codes: readonly string[]): (guess: string) => Int32Array {
  const places = Int32Array.from(codes, packPlaces)
  const tallies = Int32Array.from(codes, packTally)
  const sizes = new Int32Array(COUNTS * COUNTS)

  return (guess) => {
    const guessPlaces = packPlaces(guess)
    const guessTally = packTally(guess)
    sizes.fill(0)
    for (let i = 0; i < places.length; i++) {
      const wrong = countNibbles((places[i] ?? 0) ^ guessPlaces)
      const part = wrong * COUNTS + countBits((tallies[i] ?? 0) & guessTally)
      sizes[part] = (sizes[part] ?? 0) + 1
    }
    return sizes.fill(0, 0, COUNTS)
  }
}

/** Four bits for each place. */
function packPlaces(code: string): number {
  return Number.parseInt(code, 16)
}

/**
 * Three bits for each digit, one set for each time it occurs, so that two codes share as many bits
 * as digits. A fourth occurrence is shared only by equal codes, and those are never counted.
 */
function packTally(code: string): number {
  let tally = 0
  for (const digit of code) {
    const shift = 3 * Number(digit)
    tally |= (((tally >> shift) * 2 + 1) & 0b111) << shift
  }
  return tally
}

/** How many of the four lowest groups of four bits are not zero. */
function countNibbles(bits: number): number {
  const pairs = bits | (bits >> 2)
  return (Math.imul((pairs | (pairs >> 1)) & 0x1111, 0x1111) >> 12) & 0xf
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24
}
