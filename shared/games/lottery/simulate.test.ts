import { expect, it } from 'vitest'
import { seededRandom } from '../../engine/random.ts'
import { ODDS } from './odds.ts'
import { MOST_SIMULATED, simulate } from './simulate.ts'

const run = (tickets: number) => [...simulate(tickets, seededRandom('odds lab'))]

it.each([1, 200, 201, 9999])('accounts for every ticket and coin in a run of %i', (tickets) => {
  const reports = run(tickets)
  expect(reports.length).toBeLessThanOrEqual(200)
  expect(reports.at(-1)?.played).toBe(tickets)
  for (const [i, { played, balance, hits, history }] of reports.entries()) {
    const won = ODDS.reduce((sum, odds) => sum + odds.winnings * (hits[odds.hits] ?? 0), 0)
    expect(hits.reduce((sum, count) => sum + count)).toBe(played)
    expect(balance).toBe(won - 500 * played)
    expect(history.slice(i + 1)).toEqual([{ played, balance }])
  }
})

it('comes within four standard deviations of the exact odds in the longest run', () => {
  const counts = run(MOST_SIMULATED).at(-1)?.hits ?? []
  for (const { hits, chance } of ODDS) {
    const expected = MOST_SIMULATED * chance
    const deviation = Math.sqrt(expected * (1 - chance))
    expect(Math.abs((counts[hits] ?? NaN) - expected)).toBeLessThan(4 * deviation)
  }
})

it.each([0, -1, 1.5, NaN, MOST_SIMULATED + 1])('refuses to simulate %d tickets', (tickets) => {
  expect(() => run(tickets)).toThrow(`Cannot simulate ${tickets} tickets`)
})
