import type { Collection } from 'mongodb'
import { addValues, closedShare, type Share, type SumStore } from '../sums.ts'
import type { SumDocument } from './collections.ts'
import { unlessDuplicate, type Connection } from './connection.ts'
import { advanceAll, writerIn } from './shared-steps.ts'

/**
 * With no transactions, a sum and its shares cannot be written together. So a sum takes changes by
 * compare-and-swap and keeps the new shares as its `last`, and whoever changes it next writes those
 * out first. At every moment it is thus the sum of its stored shares, `last` standing in for its
 * players', whatever crashes or races.
 *
 * A server that loses a swap leaves its shares `waiting` in the sum, and every swap takes those too.
 * So none starves, however many servers there are.
 */
export function mongoSums(mongo: Connection): SumStore {
  const advanceShares = writerIn(mongo, async ({ sums }, shares: Share[]) => {
    for (const name of new Set(shares.map(({ sum }) => sum))) {
      await advance(sums, sumId(name), shares.filter(({ sum }) => sum === name).map(shareDocument))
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

async function advance(sums: Collection<SumDocument>, _id: string, shares: SumDocument[]) {
  if (await trySwap(sums, await readDocument(sums, _id), shares)) return

  // This leaves the version alone, so it makes nobody else lose.
  const left = await sums.findOneAndUpdate({ _id }, { $push: { waiting: { $each: shares } } })
  // The next swap may have been prepared before the push. The one after it cannot have been.
  const takenBy = (left?.version ?? Infinity) + 2
  for (;;) {
    const sum = await readDocument(sums, _id)
    if (sum.version >= takenBy || (await trySwap(sums, sum, shares))) return
  }
}

async function readDocument(sums: Collection<SumDocument>, _id: string): Promise<SumDocument> {
  return (await sums.findOne({ _id })) ?? { _id, version: 0, values: [] }
}

/** False when another writer has changed the sum since it was read. */
async function trySwap(sums: Collection<SumDocument>, sum: SumDocument, own: SumDocument[]) {
  const { _id, version, values, last = [], waiting = [] } = sum
  const shares = [...waiting, ...own]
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
  if (taken.size === 0 && waiting.length === 0) return true

  const change = {
    $set: { values: total, version: version + 1, last: [...taken.values()] },
    $pullAll: { waiting },
  }
  return unlessDuplicate(sums.updateOne({ _id, version }, change, { upsert: true }))
}

function sumId(sum: string): string {
  return `sum of ${sum}`
}

function shareDocument({ sum, player, values, version }: Share): SumDocument {
  return { _id: `share ${player} of ${sum}`, values, version }
}
