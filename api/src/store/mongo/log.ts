import * as v from 'valibot'
import { StoredSummarySchema, type LogStore } from '../log.ts'
import { unlessDuplicate, type Connection } from './connection.ts'

const WITHOUT_RECORDING = { projection: { recording: 0 } }

export function mongoLog(mongo: Connection): LogStore {
  return {
    findHead: (player) =>
      mongo.step(async ({ log }) => {
        const last = await log.findOne({ player }, { ...WITHOUT_RECORDING, sort: { number: -1 } })
        return last && { number: last.number, stamp: last.stamp }
      }),

    findStamp: (player, number) =>
      mongo.step(async ({ log }) => {
        const entry = await log.findOne({ player, number }, WITHOUT_RECORDING)
        return entry?.stamp ?? null
      }),

    findLogged: (player, ids) =>
      mongo.step(({ log }) =>
        log
          .find({ player, id: { $in: ids } }, { projection: { _id: 0, id: 1 } })
          .map(({ id }) => id)
          .toArray(),
      ),

    async append(player, entries) {
      if (entries.length === 0) return true
      const documents = entries.map((entry) => ({
        player,
        ...entry,
        summary: JSON.stringify(entry.summary),
      }))
      return mongo.step(({ log }) => unlessDuplicate(log.insertMany(documents, { ordered: true })))
    },

    readEntries: (player, after, upTo) =>
      mongo.step(({ log }) =>
        log
          .find({ player, number: { $gt: after, $lte: upTo } })
          .sort({ number: 1 })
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
          .find({ player, number: { $gt: after, $lte: upTo } }, WITHOUT_RECORDING)
          .sort({ number: 1 })
          .map(({ number, summary }) => ({
            number,
            summary: v.parse(StoredSummarySchema, summary),
          }))
          .toArray(),
      ),

    async dropLog(player) {
      await mongo.step(({ log }) => log.deleteMany({ player }))
    },
  }
}
