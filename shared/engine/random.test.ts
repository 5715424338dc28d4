import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededRandom } from './random.ts'

function draw(seed: string, bound: number, count: number): number[] {
  const random = seededRandom(seed)
  return Array.from({ length: count }, () => random.below(bound))
}

/** Pearson's statistic against equal shares. */
function chiSquared(samples: unknown[], kinds: number): number {
  const counts = new Map<unknown, number>()
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1)
  expect(counts.size).toBe(kinds)
  const share = samples.length / kinds
  return [...counts.values()].reduce((sum, count) => sum + (count - share) ** 2 / share, 0)
}

/** sfc32 in unsigned big integers, free of the sign and overflow traps of `|` and `<<`. */
function referenceOutputs(seed: string, count: number): number[] {
  const key = createHash('sha256').update(seed).digest()
  const word = (index: number) => BigInt(key.readUInt32BE(4 * index))
  const wrap = (value: bigint) => BigInt.asUintN(32, value)
  let [a, b, c] = [word(0), word(1), word(2)]
  return Array.from({ length: count }, (_, step) => {
    const output = wrap(a + b + word(3) + BigInt(step))
    a = b ^ (b >> 9n)
    b = wrap(c * 9n)
    c = wrap(((c << 21n) | (c >> 11n)) + output)
    return Number(output)
  })
}

// Stored recordings depend on these numbers. If this fails, mend the generator and not the test.
test('gives the numbers that it gave when released', () => {
  expect(draw('pocket-arcade', 2 ** 32, 4)).toEqual([
    3031222982, 1551657244, 3530117360, 1640485762,
  ])
  expect(draw('pocket-arcade', 3 * 2 ** 30, 6)).toEqual([
    3031222982, 1551657244, 1640485762, 517005374, 2574502700, 987071803,
  ])
  expect(draw('é🎲', 6, 10)).toEqual([0, 1, 1, 5, 1, 2, 3, 3, 0, 4])
  expect(seededRandom('').distinct(10, 12)).toEqual([11, 12, 4, 6, 8, 3, 5, 2, 10, 9])
})

test('is sfc32 keyed by the SHA-256 of the seed', () => {
  const agrees = fc.property(fc.string({ unit: 'grapheme' }), (seed) => {
    expect(draw(seed, 2 ** 32, 50)).toEqual(referenceOutputs(seed, 50))
  })
  fc.assert(agrees, { seed: 1 })
})

// Each limit below is the value that a fair source exceeds once in a thousand times.
test('draws each number equally often', () => {
  expect(chiSquared(draw('uniform', 100, 50_000), 100)).toBeLessThan(148.2)
})

test('does not favour small numbers when the bound divides 2³² badly', () => {
  const thirds = draw('bias', 3 * 2 ** 30, 9000).map((number) => Math.floor(number / 2 ** 30))
  expect(chiSquared(thirds, 3)).toBeLessThan(13.8)
})

test('deals every order equally often from neighbouring seeds', () => {
  const orders = Array.from({ length: 4800 }, (_, i) => seededRandom(`${i}`).distinct(4, 4).join())
  expect(chiSquared(orders, 24)).toBeLessThan(49.7)
})

test('picks distinct numbers from 1 to the highest', () => {
  const inRange = fc.property(fc.string(), fc.nat(30), fc.nat(30), (seed, count, spare) => {
    const picked = seededRandom(seed).distinct(count, count + spare)
    expect(new Set(picked).size).toBe(count)
    expect(picked.filter((number) => number < 1 || number > count + spare)).toEqual([])
  })
  fc.assert(inRange, { seed: 1 })
})

test('refuses to pick more numbers than there are', () => {
  expect(() => seededRandom('').distinct(4, 3)).toThrow('Cannot pick 4 of 3 numbers')
})

test.each([0, -1, 1.5, NaN, 2 ** 32 + 1])('refuses %d as a bound', (bound) => {
  expect(() => seededRandom('').below(bound)).toThrow(RangeError)
})
