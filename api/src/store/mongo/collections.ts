import type { Collection, Db } from 'mongodb'

export interface PlayerDocument {
  _id: string
  name: string
  settled: number
}

export interface LogDocument {
  player: string
  number: number
  id: string
  stamp: string
  summary: string
  recording: string
}

export interface StandingDocument {
  board: string
  player: string
  tally: string
  position: string
  upTo: number
}

export interface Collections {
  players: Collection<PlayerDocument>
  log: Collection<LogDocument>
  standings: Collection<StandingDocument>
}

export function collectionsOf(db: Db): Collections {
  return {
    players: db.collection('players'),
    log: db.collection('log'),
    standings: db.collection('standings'),
  }
}

/** Without the unique ones, racing inserts and upserts make duplicates. */
export async function createIndexes({ log, standings }: Collections): Promise<void> {
  await log.createIndexes([
    { key: { player: 1, number: 1 }, unique: true },
    { key: { player: 1, id: 1 }, unique: true },
  ])
  await standings.createIndexes([
    { key: { player: 1, board: 1 }, unique: true },
    { key: { board: 1, position: 1 } },
  ])
}
