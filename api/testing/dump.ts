import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { MongoClient } from 'mongodb'
import * as v from 'valibot'
import { connect } from '../src/store/sqlite/connection.ts'
import type { SqliteStore } from '../src/store/sqlite/sqlite-store.ts'

/** Every row of every table, or document of every collection, as JSON. */
export type Dump = { table: string; row: string }[]

export async function dumpSqlite(store: SqliteStore): Promise<Dump> {
  const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-dump-'))
  await store.backUp(join(folder, 'copy'))
  const sql = connect(join(folder, 'copy'))
  try {
    const query = "SELECT name FROM sqlite_schema WHERE type = 'table'"
    return sql
      .all(v.object({ name: v.string() }), query)
      .flatMap(({ name }) => rowsOf(name, sql.all(v.unknown(), `SELECT * FROM ${name}`)))
  } finally {
    sql.close()
    rmSync(folder, { recursive: true, force: true })
  }
}

export async function dumpMongo(uri: string): Promise<Dump> {
  const client = new MongoClient(uri)
  try {
    const dump: Dump = []
    for (const collection of await client.db().collections()) {
      dump.push(...rowsOf(collection.collectionName, await collection.find().toArray()))
    }
    return dump
  } finally {
    await client.close()
  }
}

function rowsOf(table: string, rows: unknown[]): Dump {
  return rows.map((row) => ({ table, row: JSON.stringify(row) }))
}
