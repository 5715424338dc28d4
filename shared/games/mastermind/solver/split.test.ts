import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyCode, codesFitting, partSizes } from '../testing/brute-force.ts'
import { splitter } from './split.ts'

const nonEmpty = (sizes: Int32Array) => [...sizes].filter(Boolean).sort((a, b) => a - b)

test('splits all codes as plain feedback does, for every guess on easy', () => {
  const codes = codesFitting('easy', [])
  const split = splitter(codes)
  for (const guess of codes) expect(nonEmpty(split(guess))).toEqual(partSizes(codes, guess))
})

test('splits any codes as plain feedback does on hard', () => {
  const anyCodes = fc.uniqueArray(anyCode('hard'), { minLength: 50, maxLength: 100 })
  fc.assert(
    fc.property(anyCodes, anyCode('hard'), (codes, guess) => {
      expect(nonEmpty(splitter(codes)(guess))).toEqual(partSizes(codes, guess))
    }),
    { seed: 1 },
  )
})
