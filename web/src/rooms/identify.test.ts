import { expect, test } from 'vitest'
import { seededRandom } from '#shared/engine/random.ts'
import { generateName } from '#shared/names/generated-name.ts'
import { identify, NAME_REMOVED } from './identify.ts'
import { CODE, loner, member, roomWith, seat } from './testing/room-views.ts'

const seats = [seat(1, 'Ada L', ['ada'], { keys: ['ada l', 'ada'] })]
const room = roomWith(seats)
const newcomer = (name: string) => ({ kind: 'known', who: { name, room: CODE } })

test('a seat’s name leads to this device’s player in it, also after a rename', () => {
  const player = member('ada', 'Ada', 'seated')
  const players = [member('other', 'Ada L', 'seated', 'GHJKMN'), player]
  expect(identify(room, players, { name: ' ada  l' })).toMatchObject({ who: { player } })
})

test('a seat with no player here gets a new one when tapped, and a question when typed', () => {
  const players = [member('other', 'Ada L', 'seated', 'GHJKMN')]
  expect(identify(room, players, { name: 'Ada L', tapped: true })).toEqual(newcomer('Ada L'))
  expect(identify(room, players, { name: 'ada' })).toEqual({
    kind: 'taken',
    same: { name: 'Ada L', room: CODE },
  })
})

test('a name known only from another room may be that player or a separate one', () => {
  const player = member('bo', 'Bo', 'seated', 'GHJKMN')
  expect(identify(room, [player], { name: 'Bo' })).toEqual({
    kind: 'elsewhere',
    same: { name: 'Bo', room: CODE, player },
    other: { name: 'Bo', room: CODE },
  })
})

test('a player who has been in no room is taken along without a question', () => {
  const player = loner('bo', 'Bo')
  expect(identify(room, [player], { name: 'bo' })).toMatchObject({ who: { player } })
})

test('a locked room takes its own names and no others', () => {
  const locked = roomWith(seats, { locked: true })
  expect(identify(locked, [], { name: 'Ada L', tapped: true })).toEqual(newcomer('Ada L'))
  expect(identify(locked, [], { name: 'Bo' })).toHaveProperty(
    'problem',
    expect.stringMatching(/locked/),
  )
})

test('a room that requires generated names takes no other new name', () => {
  const strict = roomWith(seats, { generatedNames: true })
  const name = generateName(seededRandom('seed'))
  expect(identify(strict, [], { name })).toEqual(newcomer(name))
  expect(identify(strict, [], { name: 'Bo' })).toHaveProperty(
    'problem',
    expect.stringMatching(/generated/),
  )
})

test('a removed player is told so, until the roster shows them again', () => {
  const players = [member('ada', 'Ada', 'removed')]
  expect(identify(roomWith([]), players, { name: 'Ada' })).toHaveProperty('problem', NAME_REMOVED)
  expect(identify(room, players, { name: 'Ada' }).kind).toBe('known')
})

test('an empty name is asked for', () => {
  expect(identify(room, [], { name: ' ' })).toHaveProperty('problem', 'Enter a name.')
})
