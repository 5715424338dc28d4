import { namePosition, nameRange } from '../name-position.ts'
import type { Player, PlayerStore } from '../players.ts'
import type { PlayerDocument } from './collections.ts'
import type { Connection } from './connection.ts'

export function mongoPlayers(mongo: Connection): PlayerStore {
  return {
    findPlayers: (ids) =>
      mongo.step(({ players }) =>
        players
          .find({ _id: { $in: ids } })
          .map(toPlayer)
          .toArray(),
      ),

    listPlayers: (after, limit) =>
      mongo.step(({ players }) =>
        players
          .find({ _id: { $gt: after } }, { sort: { _id: 1 }, limit })
          .map(toPlayer)
          .toArray(),
      ),

    searchPlayers: (start, after, limit) =>
      mongo.step(({ players }) => {
        const { above, below } = nameRange(start, after)
        return players
          .find({ position: { $gt: above, $lt: below } }, { sort: { position: 1 }, limit })
          .map(toPlayer)
          .toArray()
      }),

    addPlayer: (id, name) =>
      mongo.step(async ({ players }) => {
        const fresh = { name, hidden: false, settled: 0 }
        const known = await players.findOneAndUpdate(
          { _id: id },
          { $setOnInsert: { ...fresh, position: namePosition({ id, name }) } },
          { upsert: true },
        )
        return known ? toPlayer(known) : { id, ...fresh }
      }),

    async namePlayer(id, name) {
      const change = { $set: { name, position: namePosition({ id, name }) } }
      await mongo.step(({ players }) => players.updateOne({ _id: id, name: null }, change))
    },

    async setHidden(id, hidden) {
      await mongo.step(({ players }) => players.updateOne({ _id: id }, { $set: { hidden } }))
    },

    async markSettled(id, number) {
      await mongo.step(({ players }) =>
        players.updateOne({ _id: id }, { $max: { settled: number } }),
      )
    },

    async dropMarks() {
      await mongo.longStep(({ players }) => players.updateMany({}, { $set: { settled: 0 } }))
    },
  }
}

function toPlayer({ _id, name, hidden, settled }: PlayerDocument): Player {
  return { id: _id, name, hidden, settled }
}
