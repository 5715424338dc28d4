import type { HistoryStore } from '../histories.ts'
import { prefixEnd } from '../prefix-end.ts'
import type { HistoryDocument } from './collections.ts'
import { duplicatesIn, type Connection } from './connection.ts'
import { entryId } from './log.ts'
import { writerIn } from './shared-steps.ts'

export function mongoHistories(mongo: Connection): HistoryStore {
  const add = writerIn(mongo, ({ histories }, places: HistoryDocument[]) =>
    duplicatesIn(histories.insertMany(places, { ordered: false })),
  )

  return {
    addToHistory: (player, places) => add(places.map((place) => ({ player, ...place }))),

    listHistory: (player, board, after, limit) =>
      mongo.step(async ({ histories, log }) => {
        const places = await histories
          .find({ player, board, position: { $gt: after } }, { sort: { position: 1 }, limit })
          .toArray()
        const ids = places.map(({ number }) => entryId(player, number))
        const entries = await log.find({ _id: { $in: ids } }).toArray()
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
