import type { BrowserContext, Page } from '@playwright/test'
import * as v from 'valibot'
import { slowPhone, type SlowPhone } from '../browser/slow-phone.ts'

const FIELD = 'main form input'
/** No name that the app offers holds it. */
const KEY = '7'

const PointSchema = v.object({ x: v.number(), y: v.number() })

/** Milliseconds from the start of the navigation. */
export interface Launch {
  /** The field is on screen. */
  shown: number
  /** A key that was typed as soon as it could be is on screen too. */
  typed: number
  /** The whole page is drawn and running. */
  live: number
  /** The longest that a key could have been kept waiting between `shown` and `live`. */
  stall: number
}

declare global {
  /** Tells the benchmark where the field is. */
  function reportField(json: string): void
  var launch: Promise<Launch>
}

/** Runs in the page, ahead of its own scripts. */
function watchLaunch({ field, liveSign }: { field: string; liveSign: string }) {
  const tasks: PerformanceEntry[] = []
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' })

  /** The end of the first frame that is drawn with this true. */
  const frameWith = (isThere: () => unknown) =>
    new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`No frame had ${String(isThere)}`)), 30_000)
      const { port1, port2 } = new MessageChannel()
      port1.addEventListener('message', () => resolve(performance.now()))
      port1.start()
      const look = () => (isThere() ? port2.postMessage(null) : requestAnimationFrame(look))
      requestAnimationFrame(look)
    })

  function reportIfShown() {
    const box = document.querySelector(field)?.getBoundingClientRect()
    if (box) reportField(JSON.stringify({ x: box.x + box.width / 2, y: box.y + box.height / 2 }))
    return box
  }

  let hasTyped = false
  addEventListener('input', () => (hasTyped = true), true)
  globalThis.launch = Promise.all([
    frameWith(reportIfShown),
    frameWith(() => hasTyped),
    frameWith(() => document.querySelector(liveSign)),
  ]).then(([shown, typed, live]) => {
    const waits = tasks.map(
      ({ startTime, duration }) =>
        Math.min(startTime + duration, live) - Math.max(startTime, shown),
    )
    return { shown, typed, live, stall: Math.max(0, ...waits) }
  })
}

/** Opens the page in a new tab, with its worker asleep, and types as soon as there is a field. */
async function launchAndType(context: BrowserContext, liveSign: string) {
  const page = await context.newPage()
  await page.addInitScript(watchLaunch, { field: FIELD, liveSign })
  const phone = await slowPhone(page)
  const { devTools } = phone
  await devTools.send('ServiceWorker.enable')
  await devTools.send('ServiceWorker.stopAllWorkers')
  await devTools.send('Runtime.enable')
  await devTools.send('Runtime.addBinding', { name: 'reportField' })
  const reported = new Promise<string>((resolve) => {
    devTools.on('Runtime.bindingCalled', ({ name, payload }) => {
      if (name === 'reportField') resolve(payload)
    })
  })

  await page.goto('/', { waitUntil: 'commit' })
  await phone.tap(v.parse(PointSchema, JSON.parse(await reported)))
  await phone.type(KEY)
  return { page, phone }
}

async function close(page: Page, phone: SlowPhone) {
  await phone.restoreSpeed()
  await page.close()
}

/** Times one launch. It fails if the live page has lost the typed key or the focus. */
export async function timeLaunch(context: BrowserContext, liveSign: string): Promise<Launch> {
  const { page, phone } = await launchAndType(context, liveSign)
  const times = await page.evaluate(() => launch)
  const kept = await page.locator(`${FIELD}:focus`).inputValue({ timeout: 5000 })
  if (!kept.includes(KEY)) throw new Error(`The typed key was lost from "${kept}"`)
  await close(page, phone)
  return times
}

/** Taps Play straight after the key. It fails unless a game opens under the name as typed. */
export async function playAtOnce(context: BrowserContext): Promise<void> {
  const { page, phone } = await launchAndType(context, 'main')
  // A new name has no games to resume, so typing moves the button.
  const play = await page.$eval('main [type=submit]', (button) => {
    const { x, y, width, height } = button.getBoundingClientRect()
    return { x: x + width / 2, y: y + height / 2 }
  })
  await phone.tap(play)
  await page.locator('.play bdi', { hasText: KEY }).waitFor()
  await close(page, phone)
}
