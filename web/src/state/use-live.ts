import { liveQuery, type Subscription } from 'dexie'
import { useEffect, useState } from 'react'
import { db } from '../app/services.ts'
import { reopen } from '../storage/database.ts'

const RETRY_MS = 1000

/**
 * The answer to a database query, kept current as any tab writes. It is undefined until the query
 * first answers. The query must keep its identity between renders. A new `epoch` starts it afresh.
 */
export function useLive<T>(query: () => Promise<T>, epoch = 0): T | undefined {
  const [answer, setAnswer] = useState<{ query: unknown; epoch: number; value: T }>()

  useEffect(() => {
    let subscription: Subscription
    let retry: number | undefined

    function watch() {
      subscription = liveQuery(query).subscribe({
        next: (value) => setAnswer({ query, epoch, value }),
        // A live query ends at its first error, and iOS drops connections in the background.
        error() {
          retry = window.setTimeout(() => {
            reopen(db)
            watch()
          }, RETRY_MS)
        },
      })
    }

    watch()
    return () => {
      subscription.unsubscribe()
      clearTimeout(retry)
    }
  }, [query, epoch])

  return answer?.query === query && answer.epoch === epoch ? answer.value : undefined
}
