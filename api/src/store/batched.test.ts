import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { batched, MOST_CALLS } from './batched.ts'

class Outage extends Error {}

/** Doubles numbers. 13 is a bad input, and 0 finds the store down. */
function doubler() {
  const trips: number[][] = []
  async function work(inputs: number[]) {
    trips.push(inputs)
    await nextTurn()
    if (inputs.includes(0)) throw new Outage()
    if (inputs.includes(13)) throw new RangeError()
    return inputs.map((input) => 2 * input)
  }
  return { trips, double: batched(work, (error) => error instanceof Outage) }
}

it('makes one trip for calls that arrive together, and another for those that come during it', async () => {
  const { trips, double } = doubler()
  const early = [1, 2].map(double)
  await nextTurn()
  const late = [3, 4].map(double)
  expect(await Promise.all([...early, ...late])).toEqual([2, 4, 6, 8])
  expect(trips).toEqual([
    [1, 2],
    [3, 4],
  ])
})

it('fails only the call that is at fault', async () => {
  expect(await Promise.allSettled([1, 13, 2].map(doubler().double))).toMatchObject([
    { value: 2 },
    { reason: expect.any(RangeError) },
    { value: 4 },
  ])
})

it('fails every call at once in an outage, and works again after it', async () => {
  const { trips, double } = doubler()
  const results = await Promise.allSettled([1, 0].map(double))
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected'])
  expect(await double(5)).toBe(10)
  expect(trips).toEqual([[1, 0], [5]])
})

it('splits a backlog into trips of bounded size', async () => {
  const { trips, double } = doubler()
  const inputs = Array.from({ length: 2 * MOST_CALLS + 1 }, (_, i) => 100 + i)
  expect(await Promise.all(inputs.map(double))).toEqual(inputs.map((input) => 2 * input))
  expect(trips.map((trip) => trip.length)).toEqual([MOST_CALLS, MOST_CALLS, 1])
})
