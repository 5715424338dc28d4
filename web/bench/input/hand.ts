import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import type { Point, SlowPhone } from '../browser/slow-phone.ts'

const PRESS_MS = 50
/** With the press, about as fast as a practised player goes. */
const PAUSE_MS = 130
/** A finger that leaves while it moves starts a fling, and Chromium then swallows the next tap. */
const AIM_MS = 150
const DRAG_STEPS = 5

export type Hand = ReturnType<typeof handOn>

/** A player's hand. Targets are CSS selectors, with the place among their matches. */
export function handOn(page: Page, phone: SlowPhone) {
  function find(selector: string, nth: number): Promise<Point> {
    return page.evaluate(
      (target) => {
        const element = document.querySelectorAll(target.selector)[target.nth]
        if (!element) throw new Error(`There is no ${target.selector} at ${target.nth}`)
        const { x, y, width, height } = element.getBoundingClientRect()
        return { x: x + width / 2, y: y + height / 2 }
      },
      { selector, nth },
    )
  }

  /** A finger does not wait for the page, and a press that did would turn into a long one. */
  async function liftAfter(press?: Promise<void>) {
    await sleep(PRESS_MS)
    await Promise.all([press, phone.touch('touchEnd')])
    await sleep(PAUSE_MS)
  }

  return {
    async tap(selector: string, nth = 0) {
      await liftAfter(phone.touch('touchStart', await find(selector, nth)))
    },
    async drag(selector: string, from: number, to: number) {
      const [start, end] = await Promise.all([find(selector, from), find(selector, to)])
      await phone.touch('touchStart', start)
      for (let step = 1; step <= DRAG_STEPS; step++) {
        const along = (axis: 'x' | 'y') =>
          start[axis] + ((end[axis] - start[axis]) * step) / DRAG_STEPS
        await phone.touch('touchMove', { x: along('x'), y: along('y') })
      }
      await sleep(AIM_MS)
      await liftAfter()
    },
    async type(keys: string) {
      for (const key of keys) {
        await phone.type(key)
        await sleep(PAUSE_MS)
      }
    },
  }
}
