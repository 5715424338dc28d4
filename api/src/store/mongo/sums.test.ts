import { expect, it, onTestFinished } from 'vitest'
import { skipMongo, startMongod } from '../../../testing/mongod.ts'
import { connect, type Connection } from './connection.ts'
import { mongoSums } from './sums.ts'

/** The same connection, with every nth write failing: by turns before it lands, and after. */
function failingEvery(nth: number, mongo: Connection): Connection {
  let writes = 0
  function failing<Args extends unknown[], Result>(write: (...args: Args) => Promise<Result>) {
    return async (...args: Args) => {
      const count = ++writes
      if (count % nth !== 0) return write(...args)
      if (count % (2 * nth) === 0) await write(...args)
      throw new Error('Crash')
    }
  }
  return {
    ...mongo,
    shared: (work) =>
      mongo.shared((collections, inputs) => {
        const real = collections.sums
        const sums: typeof real = Object.create(real)
        Object.assign(sums, {
          updateOne: failing(real.updateOne.bind(real)),
          findOneAndUpdate: failing(real.findOneAndUpdate.bind(real)),
          bulkWrite: failing(real.bulkWrite.bind(real)),
        })
        return work({ ...collections, sums }, inputs)
      }),
  }
}

/** The same connection, with `rival` getting in ahead of every compare-and-swap. */
function outrunBy(rival: () => Promise<void>, mongo: Connection): Connection {
  return {
    ...mongo,
    shared: (work) =>
      mongo.shared((collections, inputs) => {
        const sums: typeof collections.sums = Object.create(collections.sums)
        sums.updateOne = (...args) => rival().then(() => collections.sums.updateOne(...args))
        return work({ ...collections, sums }, inputs)
      }),
  }
}

it.skipIf(skipMongo())(
  'counts the share of a server that loses every race, within three tries',
  async () => {
    const mongod = await startMongod()
    onTestFinished(() => mongod.dispose())
    const mongo = connect(mongod.uri('shared'))
    onTestFinished(() => mongo.close())
    const fast = mongoSums(mongo)
    let races = 0
    const rival = () => fast.advanceShare({ sum: 's', player: 'a', version: ++races, values: [1] })
    const slow = mongoSums(outrunBy(rival, mongo))

    await slow.advanceShare({ sum: 's', player: 'b', version: 1, values: [10] })
    expect(await fast.readSum('s')).toEqual([11])
    expect(races).toBeLessThanOrEqual(3)
    expect(await mongo.step(({ sums }) => sums.distinct('waiting._id'))).toEqual([])
  },
  60_000,
)

it.skipIf(skipMongo())(
  'does not rely on a swap that was prepared before the share was left waiting',
  async () => {
    const mongod = await startMongod()
    onTestFinished(() => mongod.dispose())
    const mongo = connect(mongod.uri('shared'))
    onTestFinished(() => mongo.close())
    const share = (player: string) => ({ sum: 's', player, version: 1, values: [1] })
    const fast = mongoSums(mongo)
    const overtaken: Connection = {
      ...mongo,
      shared: (work) =>
        mongo.shared((collections, inputs) => {
          const sums: typeof collections.sums = Object.create(collections.sums)
          const push = collections.sums.findOneAndUpdate.bind(collections.sums)
          // The push falls between a rival's read and its swap.
          async function findOneAndUpdate(...args: Parameters<typeof push>) {
            let left: unknown
            const pushNow = async () => void (left = await push(...args))
            await mongoSums(outrunBy(pushNow, mongo)).advanceShare(share('b'))
            return left
          }
          return work({ ...collections, sums: Object.assign(sums, { findOneAndUpdate }) }, inputs)
        }),
    }

    await mongoSums(outrunBy(() => fast.advanceShare(share('a')), overtaken)).advanceShare(
      share('c'),
    )
    expect(await fast.readSum('s')).toEqual([3])
  },
  60_000,
)

it.skipIf(skipMongo())(
  'keeps a sum exact while servers race and crash',
  async () => {
    const mongod = await startMongod()
    onTestFinished(() => mongod.dispose())
    const servers = [5, 7, 11].map((nth) => {
      const mongo = connect(mongod.uri('shared'))
      onTestFinished(() => mongo.close())
      return mongoSums(failingEvery(nth, mongo))
    })
    const players = ['a', 'b', 'c', 'd', 'e', 'f']
    let crashes = 0

    await Promise.all(
      servers.flatMap((server) =>
        players.map(async (player) => {
          for (let version = 1; version <= 10; version++) {
            const share = { sum: 's', player, version, values: [1, version ** 2] }
            while (await server.advanceShare(share).catch(() => 'crashed')) crashes++
          }
        }),
      ),
    )
    expect(crashes).toBeGreaterThan(0)
    for (const server of servers) expect(await server.readSum('s')).toEqual([6, 600])
  },
  60_000,
)
