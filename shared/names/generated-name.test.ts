import { expect, test } from 'vitest'
import { seededRandom } from '../engine/random.ts'
import { nameProblem } from '../protocol/name.ts'
import { generateName } from './generated-name.ts'

test('names are two words, fit to use, and varied enough for a school', () => {
  const random = seededRandom('names')
  const names = new Set(Array.from({ length: 20_000 }, () => generateName(random)))
  const unfit = [...names].filter((name) => nameProblem(name) || !/^\w+ \w+$/.test(name))
  expect(unfit).toEqual([])
  expect(names.size).toBeGreaterThan(1500)
})
