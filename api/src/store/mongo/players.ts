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

    addPlayer: (id, name) =>
      mongo.step(async ({ players }) => {
        const fresh = { name, settled: 0 }
        const known = await players.findOneAndUpdate(
          { _id: id },
          { $setOnInsert: fresh },
          { upsert: true },
        )
        return known ? toPlayer(known) : { id, ...fresh }
      }),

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

function toPlayer({ _id, name, settled }: PlayerDocument): Player {
  return { id: _id, name, settled }
}
