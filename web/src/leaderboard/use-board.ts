import { useCallback, useEffect, useState } from 'react'
import type { Board } from '#shared/engine/rules.ts'
import { api, db, syncer } from '../app/services.ts'
import { useLive } from '../state/use-live.ts'
import { useSignal } from '../state/use-signal.ts'
import { extendSnapshot, readBoard, refreshSnapshot } from './snapshots.ts'

const REFRESH_MS = 15_000

/** A board from the device's own data, at once, kept fresh for as long as the server answers. */
export function useBoard({ key, fold }: Board) {
  const sources = useLive(useCallback(() => readBoard(db, { key, fold }), [key, fold]))
  const contacts = useSignal(syncer.contacts)
  const [reached, setReached] = useState<boolean>()
  /** A refresh goes back to the first page, so none is made once the reader has gone further. */
  const [paged, setPaged] = useState(false)
  const [now, setNow] = useState(Date.now)

  const report = useCallback(async (request: Promise<void>) => {
    const answered = await request.then(() => true).catch(() => false)
    setReached(answered)
    setNow(Date.now())
    return answered
  }, [])

  useEffect(() => {
    function tick() {
      setNow(Date.now())
      if (!paged && !document.hidden) void report(refreshSnapshot(db, api, key, Date.now))
    }
    tick()
    const timer = setInterval(tick, REFRESH_MS)
    return () => clearInterval(timer)
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- each sync prompts a refresh
  }, [key, paged, contacts, report])

  async function showMore() {
    if (!sources?.snapshot) return
    setPaged(true)
    if (!(await report(extendSnapshot(db, api, key, sources.snapshot)))) setPaged(paged)
  }

  return { sources, reached, now, showMore }
}
