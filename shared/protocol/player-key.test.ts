import { createHash } from 'node:crypto'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { playerIdOf, PlayerKeySchema } from './player-key.ts'

const KEY = '0123456789abcdef'.repeat(4)

test("a player's id is the first half of the SHA-256 of the key's text", () => {
  expect(playerIdOf(KEY)).toBe(createHash('sha256').update(KEY).digest('hex').slice(0, 32))
})

test('a key has one spelling, so a player has one id', () => {
  const spellings = [KEY, KEY.toUpperCase(), KEY.slice(1), `${KEY}0`, `${KEY}\n`]
  expect(spellings.filter((key) => v.is(PlayerKeySchema, key))).toEqual([KEY])
})
