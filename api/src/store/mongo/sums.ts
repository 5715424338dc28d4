import { StoreUnavailable } from '../store.ts'
import { addValues, closedShare, type Share, type SumStore } from '../sums.ts'
import type { Collections, SumDocument } from './collections.ts'
import { unlessDuplicate, type Connection } from './connection.ts'

/** A sum is kept in parts, so that players seldom wait for one another. Changing it needs a rebuild. */
const PARTS = 16
/** Each conflict means that another server got through, so only a flood of them reaches this. */
const MOST_ATTEMPTS = 50

/**
 * With no transactions, a part and a share cannot be written together. So a part takes a change by
 * compare-and-swap and keeps the new share as its `last`, and whoever changes it next writes that
 * share out first. At every moment a part is thus the sum of its stored shares, `last` standing in
 * for its player's, whatever crashes or races.
 */
export function mongoSums(mongo: Connection): SumStore {
  const turns = new Map<string, Promise<unknown>>()

  /** Racing within one server would be correct too, but all save one would have to try again. */
  function inTurn(part: string, work: () => Promise<void>): Promise<void> {
    const done = (turns.get(part) ?? Promise.resolve()).then(work)
    const turn = done
      .catch(() => {})
      .finally(() => {
        if (turns.get(part) === turn) turns.delete(part)
      })
    turns.set(part, turn)
    return done
  }

  function advanceShare(share: Share): Promise<void> {
    const spread = Buffer.from(share.player).reduce((total, byte) => total + byte, 0)
    const part = partId(share.sum, spread)
    // The deadline covers the wait for a turn, so a queue does not prolong an outage.
    return mongo.step((collections) =>
      inTurn(part, async () => {
        for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
          if (await tryAdvance(collections, part, share)) return
        }
        throw new StoreUnavailable('Too many requests are writing to one sum')
      }),
    )
  }

  return {
    advanceShare,

    async closeShare(sum, player) {
      const closed = closedShare(sum, player)
      await advanceShare(closed)
      // Until it is written out, the old share is still stored.
      await mongo.step((collections) => writeOut(collections, shareDocument(closed)))
    },

    readSum: (sum) =>
      mongo.step(async ({ sums }) => {
        const ids = Array.from({ length: PARTS }, (_, i) => partId(sum, i))
        const parts = await sums.find({ _id: { $in: ids } }).toArray()
        return parts.reduce<number[]>((total, { values }) => addValues(total, values), [])
      }),

    async dropSums() {
      // Parts and shares are in one collection so that no crash can leave one without the other.
      await mongo.longStep(({ sums }) => sums.drop())
    },
  }
}

/** False when another writer changed the part meanwhile. */
async function tryAdvance({ sums }: Collections, _id: string, share: Share): Promise<boolean> {
  const part = await sums.findOne({ _id })
  const own = shareDocument(share)
  const last = part?.last
  const old = last?._id === own._id ? last : await sums.findOne({ _id: own._id })
  if (old && old.version >= own.version) return true

  if (last) await writeOut({ sums }, last)

  const version = part?.version ?? 0
  const values = addValues(part?.values ?? [], own.values, old?.values)
  const change = { $set: { values, version: version + 1, last: own } }
  return unlessDuplicate(sums.updateOne({ _id, version }, change, { upsert: true }))
}

async function writeOut(
  { sums }: Pick<Collections, 'sums'>,
  { _id, values, version }: SumDocument,
) {
  const behind = { _id, version: { $lt: version } }
  const change = { $set: { values, version } }
  const written = await unlessDuplicate(sums.updateOne(behind, change, { upsert: true }))
  // The share exists. If a slower writer has only just made it, it may still be behind.
  if (!written) await sums.updateOne(behind, change)
}

function partId(sum: string, index: number): string {
  return `part ${index % PARTS} of ${sum}`
}

function shareDocument({ sum, player, values, version }: Share): SumDocument {
  return { _id: `share ${player} of ${sum}`, values, version }
}
