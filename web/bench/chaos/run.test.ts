import { expect, test } from 'vitest'
import { skipMongo } from '../../../api/testing/mongod.ts'
import { mongoBackend } from './mongo-backend.ts'
import { runChaos, type Report } from './run.ts'
import { sqliteBackend } from './sqlite-backend.ts'

const SHORT_RUN = { games: 400, devices: 6, seed: 'short' }
const SLOW = { timeout: 300_000 }

function expectNoDamage({ faults, ...counts }: Report) {
  expect(counts).toEqual({ played: SHORT_RUN.games, lost: 0, doubled: 0 })
  expect([...faults].filter(([, times]) => times === 0)).toEqual([])
}

test('no game is lost or doubled through every fault, on SQLite', SLOW, async () => {
  expectNoDamage(await runChaos(sqliteBackend(), SHORT_RUN, () => {}))
})

test.skipIf(skipMongo())('nor on a replica set whose primary steps down', SLOW, async () => {
  expectNoDamage(await runChaos(await mongoBackend(), SHORT_RUN, () => {}))
})
