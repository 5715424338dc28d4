import { join } from 'node:path'
import { serve } from '@hono/node-server'
import { Hono } from 'hono'
import Database from 'libsql'
import { MongoClient } from 'mongodb'
import { SYNC_PATH } from '#shared/protocol/sync.ts'

// The least that a server can do: parse the JSON, and insert each game durably, with no index of its own.

type Insert = (games: string[]) => unknown

function intoSqlite(folder: string): Insert {
  const database = new Database(join(folder, 'bare.db'))
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL')
  database.exec('CREATE TABLE games (recording TEXT)')
  const insert = database.prepare('INSERT INTO games VALUES (?)')
  return (games) => {
    database.exec('BEGIN IMMEDIATE')
    for (const game of games) insert.run([game])
    database.exec('COMMIT')
  }
}

function intoMongo(uri: string): Insert {
  const client = new MongoClient(uri, { writeConcern: { w: 'majority', journal: true } })
  const collection = client.db().collection('games')
  return (games) => collection.insertMany(games.map((recording) => ({ recording })))
}

const { MONGODB_URI, DATA_DIR = '.' } = process.env
const insert = MONGODB_URI ? intoMongo(MONGODB_URI) : intoSqlite(DATA_DIR)

const app = new Hono().post(SYNC_PATH, async (c) => {
  const { recordings } = await c.req.json<{ recordings: unknown[] }>()
  await insert(recordings.map((recording) => JSON.stringify(recording)))
  return c.json({ stored: recordings.length })
})

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.log(`http://127.0.0.1:${port}`),
)
