import { randomUUID } from 'node:crypto'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { skipMongo, startMongod, type Mongod } from '../../../testing/mongod.ts'
import type { LogEntry } from '../log.ts'
import { connect } from './connection.ts'
import { mongoLog } from './log.ts'

const PLAYERS = Array.from({ length: 30 }, (_, i) => `player ${i}`)

function run(first: number, ...ids: string[]): LogEntry[] {
  const summary = { outcome: 'won', hinted: false, durationMs: 9, rank: [], detail: {}, scores: [] }
  return ids.map((id, i) => ({ number: first + i, id, stamp: id, recording: '{}', summary }))
}

describe.skipIf(skipMongo())('appends that share a write', { timeout: 60_000 }, () => {
  let mongod: Mongod
  beforeAll(async () => {
    mongod = await startMongod()
  }, 60_000)
  afterAll(() => mongod.dispose())

  function countedLog() {
    const mongo = connect(mongod.uri(randomUUID()))
    onTestFinished(() => mongo.close())
    const count = { inserts: 0 }
    const log = mongoLog({
      ...mongo,
      shared: (work) =>
        mongo.shared((collections, inputs) => {
          const counted: typeof collections.log = Object.create(collections.log)
          counted.insertMany = (...args) => {
            count.inserts++
            return collections.log.insertMany(...args)
          }
          return work({ ...collections, log: counted }, inputs)
        }),
    })
    return { log, count }
  }

  it.each([
    ['its number is taken', [run(1, 'b', 'c')], [false], ['a']],
    ['a recording is logged', [run(2, 'a', 'b')], [false], ['a']],
    ['it comes twice', [run(2, 'b', 'c'), run(2, 'b', 'c')], [true, false], ['a', 'b', 'c']],
  ])('cost two inserts when each is refused because %s', async (_, runs, answers, kept) => {
    const { log, count } = countedLog()
    await Promise.all(PLAYERS.map((player) => log.append(player, run(1, 'a'))))
    count.inserts = 0

    const refused = PLAYERS.map((player) => Promise.all(runs.map((one) => log.append(player, one))))
    const fresh = log.append('newcomer', run(1, 'a', 'b'))
    expect(await Promise.all(refused)).toEqual(PLAYERS.map(() => answers))
    expect(await fresh).toBe(true)
    expect(count.inserts).toBe(2)
    for (const player of PLAYERS) {
      expect(await log.readEntries(player, 0, 9)).toEqual(run(1, ...kept))
    }
    expect(await log.readEntries('newcomer', 0, 9)).toEqual(run(1, 'a', 'b'))
  })
})
