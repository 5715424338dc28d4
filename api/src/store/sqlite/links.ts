import * as v from 'valibot'
import type { LinkStore } from '../links.ts'
import type { Connection } from './connection.ts'

const TransferSchema = v.object({
  id: v.string(),
  player: v.string(),
  sealed: v.nullable(v.string()),
  used: v.pipe(
    v.number(),
    v.transform((used) => used === 1),
  ),
  expiresAt: v.number(),
})
const GithubLinkSchema = v.object({ account: v.string(), player: v.string(), sealed: v.string() })

export function sqliteLinks(sql: Connection): LinkStore {
  return {
    async addTransfer({ id, player, sealed, used, expiresAt }) {
      const insert = `INSERT INTO transfers (id, player, sealed, used, expires_at)
        VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`
      return sql.run(insert, id, player, sealed, Number(used), expiresAt) === 1
    },

    async findTransfer(id) {
      const query = `SELECT id, player, sealed, used, expires_at AS expiresAt
        FROM transfers WHERE id = ?`
      return sql.all(TransferSchema, query, id)[0] ?? null
    },

    async spendTransfer(id, sealed, expiresAt) {
      const update = `UPDATE transfers SET used = 1, sealed = ?, expires_at = ?
        WHERE id = ? AND used = 0`
      sql.run(update, sealed, expiresAt, id)
    },

    async expireTransfers(emptyBy, deleteBy) {
      const empty = 'UPDATE transfers SET sealed = NULL WHERE expires_at <= ? AND sealed NOT NULL'
      sql.transaction(() => {
        sql.run('DELETE FROM transfers WHERE expires_at <= ?', deleteBy)
        sql.run(empty, emptyBy)
      })
    },

    async findGithubLink(account) {
      const query = 'SELECT account, player, sealed FROM github_links WHERE account = ?'
      return sql.all(GithubLinkSchema, query, account)[0] ?? null
    },

    async saveGithubLink({ account, player, sealed }, replacing) {
      const upsert = `INSERT INTO github_links (account, player, sealed) VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET player = excluded.player, sealed = excluded.sealed
        WHERE player = ?`
      return sql.run(upsert, account, player, sealed, replacing) === 1
    },

    async dropLinksOf(player) {
      sql.transaction(() => {
        sql.run('DELETE FROM transfers WHERE player = ?', player)
        sql.run('DELETE FROM github_links WHERE player = ?', player)
      })
    },
  }
}
