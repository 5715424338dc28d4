import { useEffect, useState } from 'react'
import type { Session } from './session.ts'

/** Runs the session's clock while the component is on screen. Returns whether the page is hidden. */
export function useClockWhileVisible(session: Session): boolean {
  const [hidden, setHidden] = useState(document.hidden)

  useEffect(() => {
    // A page that is closing may never render again, so the session is told directly.
    const stop = () => session.stop()
    function follow() {
      if (document.hidden) session.stop()
      else session.start()
      setHidden(document.hidden)
    }

    follow()
    document.addEventListener('visibilitychange', follow)
    addEventListener('pageshow', follow)
    addEventListener('pagehide', stop)
    return () => {
      document.removeEventListener('visibilitychange', follow)
      removeEventListener('pageshow', follow)
      removeEventListener('pagehide', stop)
      stop()
    }
  }, [session])

  return hidden
}
