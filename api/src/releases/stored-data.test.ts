import { randomUUID } from 'node:crypto'
import { MongoClient } from 'mongodb'
import * as v from 'valibot'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { GAMES } from '#shared/games/index.ts'
import { inProcess, refusalOf } from '../../testing/api-client.ts'
import { startGithubStandIn } from '../../testing/github-stand-in.ts'
import { skipMongo, startMongod, type Mongod } from '../../testing/mongod.ts'
import { closedAfterTest } from '../../testing/stores.ts'
import { rebuild } from '../standings/rebuild.ts'
import { FORMAT } from '../store/mongo/format.ts'
import { openMongoStore } from '../store/mongo/mongo-store.ts'
import { connect } from '../store/sqlite/connection.ts'
import { migrate } from '../store/sqlite/migrations.ts'
import { openSqliteStore } from '../store/sqlite/sqlite-store.ts'
import type { Store } from '../store/store.ts'
import { readWire, restoreMongo, restoreSqlite } from './testing/fixtures.ts'
import { oldApp } from './testing/old-app.ts'

const wire = readWire()

function itReadsBack(restore: () => Promise<Store>) {
  it.each(['as it is', 'after a rebuild'])('reads back whole through the API, %s', async (how) => {
    const store = closedAfterTest(await restore())
    if (how !== 'as it is') await rebuild(store, GAMES)
    const standIn = await startGithubStandIn()
    onTestFinished(() => standIn.close())
    const send = oldApp(wire, standIn, { store })

    for (const recorded of wire.reads) {
      const { status, reply } = await send(recorded)
      expect(status, recorded.path).toBe(recorded.status)
      // A sign-in's address is new each time, and a refusal may be reworded.
      if (recorded.route === 'beginSignIn' || status !== 200) continue
      expect({ reply }, recorded.path).toMatchObject({ reply: recorded.reply })
    }
  })
}

describe("the first release's SQLite file", () => {
  itReadsBack(async () => openSqliteStore(restoreSqlite()))

  it('is migrated to the same tables and indexes as a new one has', () => {
    const [old, fresh] = [restoreSqlite(), ':memory:'].map((path) => {
      const sql = connect(path)
      onTestFinished(() => sql.close())
      migrate(sql)
      return sql.all(v.unknown(), 'SELECT name, sql FROM sqlite_schema ORDER BY name')
    })
    expect(old).toEqual(fresh)
  })
})

describe.skipIf(skipMongo())("the first release's MongoDB database", () => {
  let mongod: Mongod
  beforeAll(async () => {
    mongod = await startMongod()
  })
  afterAll(() => mongod.dispose())

  itReadsBack(async () => {
    const uri = mongod.uri(randomUUID())
    await restoreMongo(uri)
    return openMongoStore(uri)
  })

  it('is refused, and left alone, once a later release has raised its format', async () => {
    const uri = mongod.uri(randomUUID())
    const client = new MongoClient(uri)
    onTestFinished(() => client.close())
    await closedAfterTest(openMongoStore(uri)).ping()
    const raised = await client
      .db()
      .collection('meta')
      .updateOne({ version: FORMAT }, { $inc: { version: 1 } })
    expect(raised.modifiedCount).toBe(1)
    await client.db().collection('log').drop()

    const { send } = inProcess(closedAfterTest(openMongoStore(uri)))
    expect(await refusalOf(send('/api/health'))).toMatchObject({
      status: 503,
      message: expect.stringContaining(`later release of Pocket Arcade (schema ${FORMAT + 1})`),
    })
    expect(await client.db().listCollections({ name: 'log' }).toArray()).toEqual([])
  })
})
