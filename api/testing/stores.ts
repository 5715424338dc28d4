import { randomUUID } from 'node:crypto'
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest'
import { openMongoStore } from '../src/store/mongo/mongo-store.ts'
import { openSqliteStore } from '../src/store/sqlite/sqlite-store.ts'
import type { Store } from '../src/store/store.ts'
import { skipMongo, startMongod, type Mongod } from './mongod.ts'

const SLOW = { timeout: 60_000 }

/** Runs a suite on each real store. `open` gives an empty one, which is closed after the test. */
export function describeOnEachStore(
  title: string,
  suite: (open: () => Store, kind: 'sqlite' | 'mongo') => void,
): void {
  describe(`${title} on SQLite`, SLOW, () => {
    suite(() => closedAfterTest(openSqliteStore()), 'sqlite')
  })

  describe.skipIf(skipMongo())(`${title} on MongoDB`, SLOW, () => {
    let mongod: Mongod
    beforeAll(async () => {
      mongod = await startMongod()
    }, SLOW.timeout)
    afterAll(() => mongod.dispose())
    suite(() => closedAfterTest(openMongoStore(mongod.uri(randomUUID()))), 'mongo')
  })
}

export function closedAfterTest<Opened extends Store>(store: Opened): Opened {
  onTestFinished(() => store.close())
  return store
}

/** The same store, with `around` deciding how and whether each step is made. */
export function intercept(
  store: Store,
  around: (method: string, step: () => Promise<unknown>) => Promise<unknown>,
): Store {
  return new Proxy(store, {
    get(target, method) {
      const original: (...args: unknown[]) => Promise<unknown> = Reflect.get(target, method)
      return (...args: unknown[]) => around(String(method), () => original(...args))
    },
  })
}

/** The same store, in a process that dies after so many steps. */
export function crashingAfter(steps: number, store: Store): Store {
  let left = steps
  return intercept(store, (_, step) => (left-- > 0 ? step() : Promise.reject(new Error('Crash'))))
}
