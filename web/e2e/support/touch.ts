import type { Locator } from '@playwright/test'

export interface Point {
  x: number
  y: number
}

const STEPS = 4

/** The middle of an element, once it has stopped moving. */
export async function centreOf(target: Locator): Promise<Point> {
  const element = await target.elementHandle()
  await element.waitForElementState('stable')
  return element.evaluate((node) => {
    const { x, y, width, height } = node.getBoundingClientRect()
    return { x: x + width / 2, y: y + height / 2 }
  })
}

/**
 * Drags with a finger. The touches go through the browser's own input handling, which scrolls the
 * page and cancels the drag if the page lets it. Events dispatched by a script would do neither.
 */
export async function touchDrag(
  source: Locator,
  end: Point,
  finish: 'touchEnd' | 'touchCancel' = 'touchEnd',
): Promise<void> {
  const page = source.page()
  const start = await centreOf(source)
  const cdp = await page.context().newCDPSession(page)

  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] })
  for (let step = 1; step <= STEPS; step++) {
    const x = start.x + ((end.x - start.x) * step) / STEPS
    const y = start.y + ((end.y - start.y) * step) / STEPS
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y }] })
    await page.evaluate(() => new Promise(requestAnimationFrame))
  }
  await cdp.send('Input.dispatchTouchEvent', { type: finish, touchPoints: [] })
  await cdp.detach()
}
