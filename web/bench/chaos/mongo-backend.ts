import { MongoClient, type Document } from 'mongodb'
import * as v from 'valibot'
import { openMongoStore } from '../../../api/src/store/mongo/mongo-store.ts'
import { startMongod, type Mongod } from '../../../api/testing/mongod.ts'
import { runCommand, type Backend } from './backend.ts'
import { retry } from './retry.ts'

const SET = 'arcade'
const MEMBERS = 3

const HelloSchema = v.object({ primary: v.string() })

/** A replica set of three real `mongod` processes. */
export async function mongoBackend(): Promise<Backend> {
  const mongods: Mongod[] = []
  for (let i = 0; i < MEMBERS; i++) mongods.push(await startMongod([`--replSet=${SET}`]))
  const hosts = mongods.map((mongod) => new URL(mongod.uri('')).host)
  await initiate(hosts)

  const env = { MONGODB_URI: `mongodb://${hosts.join(',')}/chaos?replicaSet=${SET}` }
  const client = new MongoClient(env.MONGODB_URI, { writeConcern: { w: 'majority' } })
  const db = client.db()
  const admin = client.db('admin')
  const backup = new Map<string, Document[]>()

  const primary = () =>
    retry('find the primary', async () => {
      return v.parse(HelloSchema, await admin.command({ hello: 1 })).primary
    })
  await primary()

  return {
    env,
    open: () => openMongoStore(env.MONGODB_URI),

    /** One collection after another, so that, as in a dump, they are of different moments. */
    async backUp() {
      const collections = await db.listCollections().toArray()
      backup.clear()
      // In this order the standings are read after the log, and so may be ahead of it.
      for (const name of collections.map(({ name }) => name).sort()) {
        backup.set(name, await db.collection(name).find().toArray())
      }
    },

    async restore() {
      await db.dropDatabase()
      for (const [name, documents] of backup) {
        if (documents.length > 0) await db.collection(name).insertMany(documents)
      }
      await runCommand(env, 'rebuild')
    },

    async stepDown() {
      const before = await primary()
      await retry('change the primary', async () => {
        if ((await primary()) !== before) return
        await admin.command({ replSetStepDown: 5, secondaryCatchUpPeriodSecs: 4 })
        if ((await primary()) === before) throw new Error(`${before} is still the primary`)
      })
    },

    async dispose() {
      await client.close()
      await Promise.all(mongods.map((mongod) => mongod.dispose()))
    },
  }
}

async function initiate(hosts: string[]): Promise<void> {
  const first = new MongoClient(`mongodb://${hosts[0]}`, { directConnection: true })
  const members = hosts.map((host, _id) => ({ _id, host }))
  try {
    // By default the first election waits for 10 s.
    const settings = { electionTimeoutMillis: 4000, heartbeatIntervalMillis: 500 }
    await first.db('admin').command({ replSetInitiate: { _id: SET, members, settings } })
  } finally {
    await first.close()
  }
}
