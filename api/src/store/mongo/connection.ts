import { MongoClient, MongoError, MongoServerError, type Db } from 'mongodb'
import { StoreUnavailable } from '../store.ts'
import { collectionsOf, createIndexes, type Collections } from './collections.ts'

export interface Connection {
  /** Runs one step once the indexes exist. The driver's failures become `StoreUnavailable`. */
  step<Result>(work: (collections: Collections, db: Db) => Promise<Result>): Promise<Result>
  close(): Promise<void>
}

const DEFAULT_DATABASE = 'pocket-arcade'
const NAMES_A_DATABASE = /^[^/]+\/\/[^/]+\/[^?]/
const DUPLICATE_KEY = 11_000

/** Connects on first use, so that a server can start while MongoDB is down. */
export function connect(uri: string): Connection {
  const client = new MongoClient(uri, {
    writeConcern: { w: 'majority', journal: true },
    readConcern: { level: 'majority' },
    readPreference: 'primary',
    // By default the driver waits 30 s for a server that is down, and for ever for a frozen one.
    serverSelectionTimeoutMS: 1500,
    connectTimeoutMS: 3000,
    timeoutMS: 3000,
  })
  const db = client.db(NAMES_A_DATABASE.test(uri) ? undefined : DEFAULT_DATABASE)
  const collections = collectionsOf(db)
  let prepared: Promise<void> | undefined
  let closed = false

  async function prepare() {
    await client.connect()
    // Building indexes has no deadline, so first make sure that the server answers.
    await db.command({ ping: 1 })
    await createIndexes(collections)
  }

  // What comes back after an outage may be an empty database, with no indexes.
  client.on('connectionPoolCleared', () => (prepared = undefined))

  return {
    async step(work) {
      if (closed) throw new StoreUnavailable('MongoDB is closed')
      try {
        await (prepared ??= prepare())
        return await work(collections, db)
      } catch (error) {
        prepared = undefined
        if (!isDriverFailure(error)) throw error
        throw new StoreUnavailable(`MongoDB cannot be used (${causeOf(error)})`, { cause: error })
      }
    },

    async close() {
      closed = true
      await client.close()
    },
  }
}

/** Whether the write went through. False when a unique index refused it. */
export async function unlessDuplicate(write: Promise<unknown>): Promise<boolean> {
  try {
    await write
    return true
  } catch (error) {
    if (error instanceof MongoServerError && error.code === DUPLICATE_KEY) return false
    throw error
  }
}

/** The look-up for a `mongodb+srv` address fails with Node's own errors. */
function isDriverFailure(error: unknown): error is Error {
  return error instanceof MongoError || (error instanceof Error && 'syscall' in error)
}

/** The driver's messages quote hosts and documents, so only the kind of failure is passed on. */
function causeOf(error: Error): string {
  if (error instanceof MongoServerError) return error.codeName ?? error.name
  return 'syscall' in error && 'code' in error ? String(error.code) : error.name
}
