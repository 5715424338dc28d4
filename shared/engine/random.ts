import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'

export interface Random {
  /** A uniform whole number from 0 to `bound - 1`. */
  below(bound: number): number
  /** `count` distinct whole numbers from 1 to `highest`, in random order. */
  distinct(count: number, highest: number): number[]
}

const RANGE = 2 ** 32

/**
 * The sfc32 generator, keyed by the seed's SHA-256. It uses only 32-bit integer arithmetic, so
 * every JavaScript engine deals the same grid. Stored recordings depend on its exact output.
 */
export function seededRandom(seed: string): Random {
  const key = new DataView(sha256(utf8ToBytes(seed)).buffer)
  let a = key.getInt32(0)
  let b = key.getInt32(4)
  let c = key.getInt32(8)
  let counter = key.getInt32(12)

  function next(): number {
    const output = (a + b + counter) | 0
    counter = (counter + 1) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + output) | 0
    return output >>> 0
  }

  function below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > RANGE) {
      throw new RangeError(`Cannot draw a whole number below ${bound}`)
    }
    // Outputs past the last whole multiple of the bound would favour small numbers.
    const limit = RANGE - (RANGE % bound)
    let output = next()
    while (output >= limit) output = next()
    return output % bound
  }

  function distinct(count: number, highest: number): number[] {
    if (count > highest) throw new RangeError(`Cannot pick ${count} of ${highest} numbers`)
    const picked = new Set<number>()
    while (picked.size < count) picked.add(1 + below(highest))
    return [...picked]
  }

  return { below, distinct }
}
