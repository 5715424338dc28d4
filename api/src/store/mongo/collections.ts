import type { Collection, Db } from 'mongodb'

export interface PlayerDocument {
  _id: string
  name: string
  position: string
  hidden: boolean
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

export interface HistoryDocument {
  player: string
  board: string
  position: string
  number: number
}

/** A player's share of a sum, or a part of the sum with the last share that it took. */
export interface SumDocument {
  _id: string
  values: number[]
  version: number
  last?: Omit<SumDocument, 'last'>
}

export interface Collections {
  players: Collection<PlayerDocument>
  log: Collection<LogDocument>
  standings: Collection<StandingDocument>
  histories: Collection<HistoryDocument>
  sums: Collection<SumDocument>
}

export function collectionsOf(db: Db): Collections {
  return {
    players: db.collection('players'),
    log: db.collection('log'),
    standings: db.collection('standings'),
    histories: db.collection('histories'),
    sums: db.collection('sums'),
  }
}

/** Without the unique ones, racing inserts and upserts make duplicates. */
export async function createIndexes({
  players,
  log,
  standings,
  histories,
}: Collections): Promise<void> {
  await players.createIndexes([{ key: { position: 1 } }])
  await histories.createIndexes([{ key: { player: 1, board: 1, position: 1 }, unique: true }])
  await log.createIndexes([
    { key: { player: 1, number: 1 }, unique: true },
    { key: { player: 1, id: 1 }, unique: true },
  ])
  await standings.createIndexes([
    { key: { player: 1, board: 1 }, unique: true },
    { key: { board: 1, position: 1 } },
  ])
}
