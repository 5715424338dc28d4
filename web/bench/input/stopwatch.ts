import type { Page } from '@playwright/test'

/** Event Timing reports nothing quicker. */
const QUICKEST_REPORTED_MS = 16

/** Milliseconds from the browser's receiving an input, for the slowest of the input's events. */
export interface Latency {
  /** Until the page has painted its next frame, by its own clock. */
  painted: number
  /** Until that frame is on screen, by Event Timing, which rounds to 8 ms and leaves out drags. */
  presented?: number
}

declare global {
  var stopwatch: { inputs: (Latency & { at: number })[]; settle(): Promise<unknown> }
}

/** Runs in the page. */
function startStopwatch(floor: number) {
  const afterPaint = () =>
    new Promise<number>((resolve) => {
      const { port1, port2 } = new MessageChannel()
      port1.addEventListener('message', () => resolve(performance.now()))
      port1.start()
      requestAnimationFrame(() => port2.postMessage(null))
    })
  const inputs: typeof stopwatch.inputs = []
  globalThis.stopwatch = { inputs, settle: afterPaint }

  // A tap or a key is one input. So is each step of a drag.
  for (const type of ['pointerdown', 'pointermove', 'keydown']) {
    const presented = type === 'pointermove' ? undefined : floor
    addEventListener(type, ({ timeStamp: at }) => inputs.push({ at, painted: 0, presented }), true)
  }

  function note(measure: keyof Latency, start: number, ms: number) {
    const input = inputs.filter(({ at }) => at <= start + 0.5).at(-1)
    if (input) input[measure] = Math.max(input[measure] ?? 0, ms)
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'click', 'keydown', 'keyup']) {
    const time = ({ timeStamp }: Event) =>
      void afterPaint().then((end) => note('painted', timeStamp, end - timeStamp))
    addEventListener(type, time, true)
  }
  const everyEvent = { type: 'event', durationThreshold: floor }
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) note('presented', startTime, duration)
  }).observe(everyEvent)
}

/** To be called before the page loads. */
export async function addStopwatch(page: Page): Promise<void> {
  await page.addInitScript(startStopwatch, QUICKEST_REPORTED_MS)
}

/** The latency of each input since this was last called. */
export async function takeLatencies(page: Page): Promise<Latency[]> {
  // Event Timing reports some frames late.
  await page.waitForTimeout(200)
  return page.evaluate(async () => {
    await stopwatch.settle()
    return stopwatch.inputs.splice(0)
  })
}
