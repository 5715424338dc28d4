export interface Throttle {
  /** Runs the work now, or once at the end of the gap however often it is asked meanwhile. */
  ask: () => void
  stop: () => void
}

/** The gap starts when the work ends, so slow work never overlaps itself. It must not reject. */
export function throttle(work: () => void | Promise<void>, gapMs: () => number): Throttle {
  let state: 'idle' | 'busy' | 'asked' | 'stopped' = 'idle'
  let timer: ReturnType<typeof setTimeout> | undefined

  function rest() {
    if (state === 'stopped') return
    timer = setTimeout(() => {
      if (state === 'asked') run()
      else state = 'idle'
    }, gapMs())
  }

  function run() {
    state = 'busy'
    void Promise.resolve(work()).finally(rest)
  }

  return {
    ask() {
      if (state === 'idle') run()
      else if (state === 'busy') state = 'asked'
    },
    stop() {
      state = 'stopped'
      clearTimeout(timer)
    },
  }
}
