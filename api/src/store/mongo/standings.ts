import * as v from 'valibot'
import { prefixEnd } from '../prefix-end.ts'
import { StoredStandingSchema, type Standing, type StandingStore } from '../standings.ts'
import type { StandingDocument } from './collections.ts'
import { unlessDuplicate, type Connection } from './connection.ts'

export function mongoStandings(mongo: Connection): StandingStore {
  return {
    findStandings: (player, boards) =>
      mongo.step(({ standings }) =>
        standings
          .find({ player, board: { $in: boards } })
          .map(toStanding)
          .toArray(),
      ),

    findStandingsOfAll: (players, boards) =>
      mongo.step(({ standings }) =>
        standings
          .find({ player: { $in: players }, board: { $in: boards } })
          // The other index would walk whole boards.
          .hint({ player: 1, board: 1 })
          .map(toStanding)
          .toArray(),
      ),

    advanceStanding: ({ board, player, tally, position, upTo }) =>
      mongo.step(async ({ standings }) => {
        const behind = { player, board, upTo: { $lt: upTo } }
        const change = { $set: { tally: JSON.stringify(tally), position, upTo } }
        if (await unlessDuplicate(standings.updateOne(behind, change, { upsert: true }))) return
        // A standing exists. If a racing request has only just made it, it may still be behind.
        await standings.updateOne(behind, change)
      }),

    listStandings: (board, after, limit) =>
      mongo.step(({ standings }) =>
        standings
          .find({ board, position: { $gt: after } }, { sort: { position: 1 }, limit })
          .map(toStanding)
          .toArray(),
      ),

    countStandingsBefore: (board, position) =>
      mongo.step(({ standings }) =>
        standings.countDocuments({ board, position: { $lt: position } }),
      ),

    async dropStandings(prefix = '') {
      const board = { $gte: prefix, $lt: prefixEnd(prefix) }
      await mongo.longStep(({ standings }) => standings.deleteMany({ board }))
    },

    async dropStandingsOf(player) {
      await mongo.step(({ standings }) => standings.deleteMany({ player }))
    },
  }
}

function toStanding(document: StandingDocument): Standing {
  return v.parse(StoredStandingSchema, document)
}
