import type { Collection, Db } from 'mongodb'
import type { Device } from '../devices.ts'

export interface PlayerDocument {
  _id: string
  name: string | null
  position: string | null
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

export interface RoomDocument {
  _id: string
  version: number
  visitedAt?: number
  document: string
}

export interface DeviceDocument extends Device {
  room: string
}

export interface Collections {
  players: Collection<PlayerDocument>
  log: Collection<LogDocument>
  standings: Collection<StandingDocument>
  histories: Collection<HistoryDocument>
  sums: Collection<SumDocument>
  rooms: Collection<RoomDocument>
  devices: Collection<DeviceDocument>
}

export function collectionsOf(db: Db): Collections {
  return {
    players: db.collection('players'),
    log: db.collection('log'),
    standings: db.collection('standings'),
    histories: db.collection('histories'),
    sums: db.collection('sums'),
    rooms: db.collection('rooms'),
    devices: db.collection('devices'),
  }
}

/** Without the unique ones, racing inserts and upserts make duplicates. */
export async function createIndexes({
  players,
  log,
  standings,
  histories,
  rooms,
  devices,
}: Collections): Promise<void> {
  await players.createIndexes([{ key: { position: 1 } }])
  await histories.createIndexes([
    { key: { player: 1, board: 1, position: 1 }, unique: true },
    { key: { board: 1 } },
  ])
  await rooms.createIndexes([{ key: { visitedAt: 1 } }])
  await devices.createIndexes([{ key: { room: 1, id: 1 }, unique: true }])
  await log.createIndexes([
    { key: { player: 1, number: 1 }, unique: true },
    { key: { player: 1, id: 1 }, unique: true },
  ])
  await standings.createIndexes([
    { key: { player: 1, board: 1 }, unique: true },
    { key: { board: 1, position: 1 } },
  ])
}
