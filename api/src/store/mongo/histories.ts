import type { HistoryStore } from '../histories.ts'
import { prefixEnd } from '../prefix-end.ts'
import type { Connection } from './connection.ts'

export function mongoHistories(mongo: Connection): HistoryStore {
  return {
    async addToHistory(player, places) {
      if (places.length === 0) return
      // An upsert that matches a whole unique index is retried by the server when it meets a race.
      const upserts = places.map(({ board, position, number }) => ({
        updateOne: {
          filter: { player, board, position },
          update: { $setOnInsert: { number } },
          upsert: true,
        },
      }))
      await mongo.step(({ histories }) => histories.bulkWrite(upserts))
    },

    listHistory: (player, board, after, limit) =>
      mongo.step(async ({ histories, log }) => {
        const places = await histories
          .find({ player, board, position: { $gt: after } }, { sort: { position: 1 }, limit })
          .toArray()
        const numbers = places.map(({ number }) => number)
        const entries = await log
          .find({ player, number: { $in: numbers } }, { hint: { player: 1, number: 1 } })
          .toArray()
        const recordings = new Map(entries.map(({ number, recording }) => [number, recording]))
        return places.flatMap(({ position, number }) => {
          const recording = recordings.get(number)
          return recording ? [{ position, recording }] : []
        })
      }),

    async dropHistories(prefix = '') {
      const board = { $gte: prefix, $lt: prefixEnd(prefix) }
      await mongo.longStep(({ histories }) => histories.deleteMany({ board }))
    },

    async dropHistoriesOf(player) {
      await mongo.step(({ histories }) => histories.deleteMany({ player }))
    },
  }
}
