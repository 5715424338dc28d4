import { expect, type Page } from '@playwright/test'
import { boardRows, goTo } from './arcade.ts'

/** Creates a room, which leaves its page open, and gives its code. */
export async function createRoom(page: Page, options: { private?: boolean } = {}): Promise<string> {
  await goTo(page, 'Rooms')
  await page.getByRole('switch', { name: 'Private' }).setChecked(options.private ?? true)
  await page.getByRole('button', { name: 'Create room' }).click()
  await page.waitForURL(/\/rooms\/\w{6}$/)
  const code = page.url().slice(-6)
  await expect(page.getByRole('heading', { level: 1, name: `Room ${code}` })).toBeVisible()
  return code
}

/** Enters a code, which leaves the room's page open. */
export async function joinRoom(page: Page, code: string): Promise<void> {
  await goTo(page, 'Rooms')
  await page.getByRole('textbox', { name: 'Room code' }).fill(code)
  await page.getByRole('button', { name: 'Join', exact: true }).click()
  await expect(page.getByRole('heading', { level: 1, name: `Room ${code}` })).toBeVisible()
}

export async function expectRows(page: Page, rows: [name: string, score: number][]) {
  await expect(boardRows(page).locator('bdi')).toHaveText(rows.map(([name]) => name))
  await expect(boardRows(page).locator('td:last-child')).toHaveText(rows.map(([, n]) => String(n)))
}

/** Opens the page of the room that the device is in. */
export async function openRoom(page: Page) {
  await goTo(page, 'Home')
  await page.getByRole('link', { name: 'Open room' }).click()
}
