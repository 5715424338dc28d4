import type { Page } from '@playwright/test'

/**
 * `dropped`: as on iOS, connections made so far fail without saying that they have closed.
 * `dead`: new connections fail too. `full`: every write is over the quota.
 */
export type StorageFault = 'dropped' | 'dead' | 'full' | 'none'

declare global {
  interface Window {
    setStorageFault(fault: StorageFault): void
  }
}

/** Call it before the page loads. Gives the function that sets the fault, until the next load. */
export async function faultyStorage(page: Page) {
  await page.addInitScript(() => {
    const used = new Set<unknown>()
    let dropped = new Set<unknown>()
    let fault: StorageFault = 'none'

    window.setStorageFault = (next) => {
      fault = next
      if (next === 'dropped') dropped = new Set(used)
    }

    function before<T>(owner: T, method: keyof T, check: (self: unknown) => void) {
      const original = owner[method]
      if (typeof original !== 'function') throw new Error(`${String(method)} is not a method`)
      owner[method] = new Proxy(original, {
        apply(target, self, args): unknown {
          check(self)
          return Reflect.apply(target, self, args)
        },
      })
    }

    function checkQuota() {
      if (fault === 'full') throw new DOMException('No space is left', 'QuotaExceededError')
    }

    before(IDBDatabase.prototype, 'transaction', (connection) => {
      used.add(connection)
      if (fault === 'dead' || dropped.has(connection)) {
        throw new DOMException('Connection to Indexed Database server lost', 'UnknownError')
      }
    })
    before(IDBObjectStore.prototype, 'add', checkQuota)
    before(IDBObjectStore.prototype, 'put', checkQuota)
    before(Storage.prototype, 'setItem', checkQuota)
  })

  return (fault: StorageFault) => page.evaluate((next) => window.setStorageFault(next), fault)
}

/** Makes the page keep its database one version back, and never let go of it, like a frozen tab. */
export async function actAsOlderRelease(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB)
    indexedDB.open = (name, version) => {
      const opening = open(name, version && version - 1)
      opening.addEventListener('success', () => {
        opening.result.addEventListener('versionchange', (event) =>
          event.stopImmediatePropagation(),
        )
      })
      return opening
    }
  })
}
