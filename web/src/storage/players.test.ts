import { IDBFactory } from 'fake-indexeddb'
import { expect, test } from 'vitest'
import { choosePlayer, listPlayers } from './players.ts'
import { openDatabase } from './testing/device.ts'

test('a name typed again in another case brings the same player to the front', async () => {
  const db = openDatabase()
  const { id, key } = await choosePlayer(db, 'Ada')
  await choosePlayer(db, 'Bo')
  await choosePlayer(db, 'ADA')
  expect(await listPlayers(db)).toMatchObject([{ id, key, name: 'Ada' }, { name: 'Bo' }])
})

test('two tabs that choose a new name at once make one player', async () => {
  const disk = new IDBFactory()
  await Promise.all([1, 2].map(() => choosePlayer(openDatabase(disk), 'Ada')))
  expect(await listPlayers(openDatabase(disk))).toHaveLength(1)
})

test('the same name on two devices is two players', async () => {
  const here = await choosePlayer(openDatabase(), 'Ada')
  const there = await choosePlayer(openDatabase(), 'Ada')
  expect(here.id).not.toBe(there.id)
})
