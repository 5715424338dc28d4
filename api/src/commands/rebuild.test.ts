import { expect, it } from 'vitest'
import { testPlayer } from '#shared/testing/recordings.ts'
import { inProcess } from '../../testing/api-client.ts'
import { openSqliteStore } from '../store/sqlite/sqlite-store.ts'
import { rebuildAloud } from './rebuild.ts'

it('reports progress only when a rebuild is slow', async () => {
  const store = openSqliteStore()
  for (const name of ['Ada', 'Grace']) await inProcess(store).sync(testPlayer(name))

  async function linesWhenStepsTake(ms: number) {
    const lines: string[] = []
    let time = 0
    await rebuildAloud(
      store,
      (line) => lines.push(line),
      () => (time += ms),
    )
    return lines
  }
  const [first, last] = ['Rebuilding the standings...', 'Rebuilt the standings of 2 players']
  expect(await linesWhenStepsTake(1)).toEqual([first, last])
  expect(await linesWhenStepsTake(5000)).toEqual([first, '2 players so far...', last])
})
