import { useCallback, useState } from 'react'
import { useLive } from '../state/use-live.ts'
import { RequestFailed } from '../sync/api-client.ts'
import { describeFailure } from '../sync/describe-failure.ts'
import { OPERATOR_WORDING } from './wording.ts'

interface Answer<T> {
  value?: T
  problem?: string
}

/**
 * A source's answer, kept current if it comes from this device's database. The last answer stays
 * while the next is `loading`, so that the page does not jump. A new `epoch` asks again.
 */
export function useAnswer<T>(ask: () => Promise<T>, epoch: number) {
  const query = useCallback(async (): Promise<Answer<T>> => {
    try {
      return { value: await ask() }
    } catch (error) {
      // `useLive` reopens a database that has failed.
      if (!(error instanceof RequestFailed)) throw error
      return { problem: describeFailure(error, OPERATOR_WORDING) }
    }
  }, [ask])

  const fresh = useLive(query, epoch)
  const [last, setLast] = useState<Answer<T>>({})
  if (fresh && fresh !== last) setLast(fresh)
  return { ...last, loading: !fresh }
}
