import { expect, type Page } from '@playwright/test'
import { syncStatus } from './arcade.ts'

/** The longest that the app waits for a reply, or before it tries again. */
export const LONGEST_WAIT_MS = 15_000

/** Skips the app's waits until the status reads so. `page.clock.install()` must come first. */
export async function skipToStatus(page: Page, status: string | RegExp): Promise<void> {
  await expect(async () => {
    await page.clock.fastForward(LONGEST_WAIT_MS)
    await expect(syncStatus(page)).toHaveText(status, { timeout: 1500 })
  }).toPass({ timeout: 20_000, intervals: [0] })
}
