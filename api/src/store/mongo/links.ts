import type { LinkStore } from '../links.ts'
import { unlessDuplicate, type Connection } from './connection.ts'

export function mongoLinks(mongo: Connection): LinkStore {
  return {
    addTransfer: ({ id, ...rest }) =>
      mongo.step(({ transfers }) => unlessDuplicate(transfers.insertOne({ _id: id, ...rest }))),

    async findTransfer(id) {
      const found = await mongo.step(({ transfers }) => transfers.findOne({ _id: id }))
      if (!found) return null
      const { player, sealed, used, expiresAt } = found
      return { id, player, sealed, used, expiresAt }
    },

    async spendTransfer(id, sealed, expiresAt) {
      await mongo.step(({ transfers }) =>
        transfers.updateOne({ _id: id, used: false }, { $set: { used: true, sealed, expiresAt } }),
      )
    },

    expireTransfers: (emptyBy, deleteBy) =>
      mongo.step(async ({ transfers }) => {
        await transfers.deleteMany({ expiresAt: { $lte: deleteBy } })
        await transfers.updateMany({ expiresAt: { $lte: emptyBy } }, { $set: { sealed: null } })
      }),

    async findGithubLink(account) {
      const found = await mongo.step(({ githubLinks }) => githubLinks.findOne({ _id: account }))
      return found && { account, player: found.player, sealed: found.sealed }
    },

    // With another player's link in place the filter misses, and the insert meets its `_id`.
    saveGithubLink: ({ account, ...link }, replacing) =>
      mongo.step(({ githubLinks }) =>
        unlessDuplicate(
          githubLinks.replaceOne({ _id: account, player: replacing }, link, { upsert: true }),
        ),
      ),

    dropLinksOf: (player) =>
      mongo.step(async ({ transfers, githubLinks }) => {
        await transfers.deleteMany({ player })
        await githubLinks.deleteMany({ player })
      }),
  }
}
