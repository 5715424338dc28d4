import type { Collection } from 'mongodb'
import { StoreUnavailable } from '../store.ts'
import { addValues, closedShare, type Share, type SumStore } from '../sums.ts'
import type { SumDocument } from './collections.ts'
import { unlessDuplicate, type Connection } from './connection.ts'
import { advanceAll, writerIn } from './shared-steps.ts'

/** Each conflict means that another server got through, so only a flood of them reaches this. */
const MOST_ATTEMPTS = 50

/**
 * With no transactions, a sum and its shares cannot be written together. So a sum takes changes by
 * compare-and-swap and keeps the new shares as its `last`, and whoever changes it next writes those
 * out first. At every moment it is thus the sum of its stored shares, `last` standing in for its
 * players', whatever crashes or races.
 */
export function mongoSums(mongo: Connection): SumStore {
  const advanceShares = writerIn(mongo, async ({ sums }, shares: Share[]) => {
    for (const name of new Set(shares.map(({ sum }) => sum))) {
      await advance(sums, name, shares.filter(({ sum }) => sum === name).map(shareDocument))
    }
  })

  return {
    advanceShare: (share) => advanceShares([share]),

    async closeShare(sum, player) {
      const closed = closedShare(sum, player)
      await advanceShares([closed])
      // Until it is written out, the old share is still stored.
      await mongo.step(({ sums }) => advanceAll(sums, 'version', [shareDocument(closed)]))
    },

    readSum: (sum) =>
      mongo.step(async ({ sums }) => (await sums.findOne({ _id: sumId(sum) }))?.values ?? []),

    async dropSums() {
      // Sums and shares are in one collection so that no crash can leave one without the other.
      await mongo.longStep(({ sums }) => sums.drop())
    },
  }
}

async function advance(sums: Collection<SumDocument>, sum: string, shares: SumDocument[]) {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    if (await tryAdvance(sums, sumId(sum), shares)) return
  }
  throw new StoreUnavailable('Too many requests are writing to one sum')
}

/** False when another writer changed the sum meanwhile. */
async function tryAdvance(sums: Collection<SumDocument>, _id: string, shares: SumDocument[]) {
  const { version = 0, values = [], last = [] } = (await sums.findOne({ _id })) ?? {}
  const [stored] = await Promise.all([
    sums.find({ _id: { $in: shares.map((share) => share._id) } }).toArray(),
    advanceAll(sums, 'version', last),
  ])

  const counted = new Map([...stored, ...last].map((share) => [share._id, share]))
  const taken = new Map<string, SumDocument>()
  let total = values
  for (const share of shares) {
    const old = taken.get(share._id) ?? counted.get(share._id)
    if (old && old.version >= share.version) continue
    total = addValues(total, share.values, old?.values)
    taken.set(share._id, share)
  }
  if (taken.size === 0) return true

  const change = { $set: { values: total, version: version + 1, last: [...taken.values()] } }
  return unlessDuplicate(sums.updateOne({ _id, version }, change, { upsert: true }))
}

function sumId(sum: string): string {
  return `sum of ${sum}`
}

function shareDocument({ sum, player, values, version }: Share): SumDocument {
  return { _id: `share ${player} of ${sum}`, values, version }
}
