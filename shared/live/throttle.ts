export interface Throttle {
  /** Runs the work now, or once at the end of the pause however often it is asked meanwhile. */
  ask: () => void
  stop: () => void
}

/** The pause starts when the work ends, so slow work never overlaps itself. It must not reject. */
export function throttle(work: () => void | Promise<void>, pause: () => Promise<void>): Throttle {
  let asked = false
  let busy = false
  let stopped = false

  async function run() {
    busy = true
    while (asked) {
      asked = false
      await work()
      await pause()
    }
    busy = false
  }

  return {
    ask() {
      asked = !stopped
      if (!busy) void run()
    },
    stop() {
      stopped = true
      asked = false
    },
  }
}
