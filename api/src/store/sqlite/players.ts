import * as v from 'valibot'
import type { PlayerStore } from '../players.ts'
import type { Connection } from './connection.ts'

const PlayerSchema = v.object({ id: v.string(), name: v.string(), settled: v.number() })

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

    async addPlayer(id, name) {
      sql.run('INSERT INTO players (id, name) VALUES (?, ?) ON CONFLICT DO NOTHING', id, name)
      const [known] = sql.all(PlayerSchema, 'SELECT * FROM players WHERE id = ?', id)
      return known ?? { id, name, settled: 0 }
    },

    async markSettled(id, number) {
      sql.run('UPDATE players SET settled = ?2 WHERE id = ?1 AND settled < ?2', id, number)
    },

    async dropMarks() {
      sql.run('UPDATE players SET settled = 0')
    },
  }
}
