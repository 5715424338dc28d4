import type { Page } from '@playwright/test'

export const SLOWDOWN = 4

export interface Point {
  x: number
  y: number
}

export type SlowPhone = Awaited<ReturnType<typeof slowPhone>>

/**
 * Slows a page's processor, and gives it a finger and a keyboard. Their events go through the
 * browser's own input handling, with none of the checks that Playwright would run in the page.
 */
export async function slowPhone(page: Page) {
  const devTools = await page.context().newCDPSession(page)
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })

  async function touch(type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Point[]) {
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints })
  }

  return {
    devTools,
    touch,
    async tap(point: Point) {
      await Promise.all([touch('touchStart', point), touch('touchEnd')])
    },
    async type(key: string) {
      await Promise.all([
        devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key }),
        devTools.send('Input.dispatchKeyEvent', { type: 'keyUp', key }),
      ])
    },
    async restoreSpeed() {
      await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
      await devTools.detach()
    },
  }
}
