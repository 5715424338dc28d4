import { expect, it, onTestFinished } from 'vitest'
import { skipMongo, startMongod } from '../../../testing/mongod.ts'
import { connect, type Connection } from './connection.ts'
import { mongoSums } from './sums.ts'

/** The same connection, with every nth write failing: by turns before it lands, and after. */
function failingEvery(nth: number, mongo: Connection): Connection {
  let writes = 0
  return {
    ...mongo,
    step: (work) =>
      mongo.step((collections, db) => {
        const sums = db.collection(collections.sums.collectionName)
        const update = sums.updateOne.bind(sums)
        const updateOne: typeof update = async (...args) => {
          const write = ++writes
          if (write % nth !== 0) return update(...args)
          if (write % (2 * nth) === 0) await update(...args)
          throw new Error('Crash')
        }
        return work({ ...collections, sums: Object.assign(collections.sums, { updateOne }) }, db)
      }),
  }
}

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
    // The same letters put them all in one part of the sum.
    const players = ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']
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
    expect(crashes).toBeGreaterThan(10)
    for (const server of servers) expect(await server.readSum('s')).toEqual([6, 600])
  },
  60_000,
)
