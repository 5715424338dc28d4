import * as v from 'valibot'
import { namePosition, nameRange } from '../name-position.ts'
import type { PlayerStore } from '../players.ts'
import type { Connection } from './connection.ts'

const PlayerSchema = v.object({
  id: v.string(),
  name: v.nullable(v.string()),
  hidden: v.pipe(
    v.number(),
    v.transform((flag) => flag === 1),
  ),
  settled: v.number(),
})

export function sqlitePlayers(sql: Connection): PlayerStore {
  return {
    findPlayers: async (ids) =>
      sql.all(
        PlayerSchema,
        'SELECT * FROM players WHERE id IN (SELECT value FROM json_each(?))',
        JSON.stringify(ids),
      ),

    listPlayers: async (after, limit) =>
      sql.all(PlayerSchema, 'SELECT * FROM players WHERE id > ? ORDER BY id LIMIT ?', after, limit),

    async searchPlayers(start, after, limit) {
      const { above, below } = nameRange(start, after)
      const query =
        'SELECT * FROM players WHERE position > ? AND position < ? ORDER BY position LIMIT ?'
      return sql.all(PlayerSchema, query, above, below, limit)
    },

    async addPlayer(id, name) {
      const insert =
        'INSERT INTO players (id, name, position) VALUES (?, ?, ?) ON CONFLICT DO NOTHING'
      sql.run(insert, id, name, namePosition({ id, name }))
      const [known] = sql.all(PlayerSchema, 'SELECT * FROM players WHERE id = ?', id)
      return known ?? { id, name, hidden: false, settled: 0 }
    },

    async namePlayer(id, name) {
      const update = 'UPDATE players SET name = ?, position = ? WHERE id = ? AND name IS NULL'
      sql.run(update, name, namePosition({ id, name }), id)
    },

    async setHidden(id, hidden) {
      sql.run('UPDATE players SET hidden = ? WHERE id = ?', Number(hidden), id)
    },

    async markSettled(id, number) {
      sql.run('UPDATE players SET settled = ?2 WHERE id = ?1 AND settled < ?2', id, number)
    },

    async dropMarks() {
      sql.run('UPDATE players SET settled = 0')
    },
  }
}
