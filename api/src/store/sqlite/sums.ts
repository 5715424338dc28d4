import * as v from 'valibot'
import { addValues, closedShare, type Share, type SumStore } from '../sums.ts'
import type { Connection } from './connection.ts'

const SumRowSchema = v.object({ numbers: v.pipe(v.string(), v.parseJson(), v.array(v.number())) })
const ShareRowSchema = v.object({ ...SumRowSchema.entries, version: v.number() })

export function sqliteSums(sql: Connection): SumStore {
  const read = (sum: string) =>
    sql.all(SumRowSchema, 'SELECT numbers FROM sums WHERE sum = ?', sum)[0]?.numbers ?? []

  async function advanceShare({ sum, player, values, version }: Share) {
    await sql.shared(() => {
      const query = 'SELECT numbers, version FROM shares WHERE sum = ? AND player = ?'
      const [old] = sql.all(ShareRowSchema, query, sum, player)
      if (old && old.version >= version) return
      const total = JSON.stringify(addValues(read(sum), values, old?.numbers))
      sql.run('REPLACE INTO sums (sum, numbers) VALUES (?, ?)', sum, total)
      const replace = 'REPLACE INTO shares (sum, player, numbers, version) VALUES (?, ?, ?, ?)'
      sql.run(replace, sum, player, JSON.stringify(values), version)
    })
  }

  return {
    advanceShare,

    closeShare: (sum, player) => advanceShare(closedShare(sum, player)),

    readSum: async (sum) => read(sum),

    dropSums: async () => sql.transaction(() => sql.script('DELETE FROM shares; DELETE FROM sums')),
  }
}
