import type { Collection } from 'mongodb'
import * as v from 'valibot'
import { StoredSummarySchema, type LogStore } from '../log.ts'
import type { LogDocument } from './collections.ts'
import { duplicatesIn, type Connection } from './connection.ts'
import { finderIn } from './shared-steps.ts'

const WITHOUT_RECORDING = { projection: { recording: 0 } }
const HIGHEST = Number.MAX_SAFE_INTEGER
const DIGITS = String(HIGHEST).length

/** Sorts a player's entries by number. */
export function entryId(player: string, number: number): string {
  return `${player}/${String(number).padStart(DIGITS, '0')}`
}

function inRange(player: string, after = 0, upTo = HIGHEST) {
  return { _id: { $gt: entryId(player, after), $lte: entryId(player, upTo) } }
}

export function mongoLog(mongo: Connection): LogStore {
  const find = finderIn(mongo, ({ log }, filter) => log.find(filter, WITHOUT_RECORDING))
  const append = mongo.shared(({ log }, runs: LogDocument[][]) => insertRuns(log, runs))

  return {
    findHead: (player) =>
      mongo.step(async ({ log }) => {
        const last = await log.findOne(inRange(player), { ...WITHOUT_RECORDING, sort: { _id: -1 } })
        return last && { number: last.number, stamp: last.stamp }
      }),

    findStamp: async (player, number) => (await find([entryId(player, number)]))[0]?.stamp ?? null,

    findLogged: (player, ids) =>
      mongo.step(({ log }) =>
        log
          .find({ player, id: { $in: ids } }, { projection: { _id: 0, id: 1 } })
          .map(({ id }) => id)
          .toArray(),
      ),

    async append(player, entries) {
      if (entries.length === 0) return true
      return append(
        entries.map(({ number, id, stamp, summary, recording }) => {
          const _id = entryId(player, number)
          return { _id, player, number, id, stamp, summary: JSON.stringify(summary), recording }
        }),
      )
    },

    readEntries: (player, after, upTo) =>
      mongo.step(({ log }) =>
        log
          .find(inRange(player, after, upTo))
          .sort({ _id: 1 })
          .map(({ number, id, stamp, recording, summary }) => ({
            number,
            id,
            stamp,
            recording,
            summary: v.parse(StoredSummarySchema, summary),
          }))
          .toArray(),
      ),

    readSummaries: (player, after, upTo) =>
      mongo.step(({ log }) =>
        log
          .find(inRange(player, after, upTo), WITHOUT_RECORDING)
          .sort({ _id: 1 })
          .map(({ number, summary }) => ({
            number,
            summary: v.parse(StoredSummarySchema, summary),
          }))
          .toArray(),
      ),

    async dropLog(player) {
      await mongo.step(({ log }) => log.deleteMany(inRange(player)))
    },
  }
}

/** Whether each run went in whole. An ordered insert stops at a conflict, so the later runs go again. */
async function insertRuns(log: Collection<LogDocument>, runs: LogDocument[][]): Promise<boolean[]> {
  if (runs.length === 0) return []
  const [conflict] = await duplicatesIn(log.insertMany(runs.flat(), { ordered: true }))
  if (conflict === undefined) return runs.map(() => true)

  let end = 0
  const cut = runs.findIndex((run) => (end += run.length) > conflict)
  const before = runs.slice(0, cut).map(() => true)
  return [...before, false, ...(await insertRuns(log, runs.slice(cut + 1)))]
}
