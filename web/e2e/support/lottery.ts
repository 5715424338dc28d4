import { expect, type Locator, type Page } from '@playwright/test'

type Figure = 'Player balance' | 'Operator balance' | 'Winnings'

export function coins(page: Page, name: Figure): Locator {
  return page.getByRole('status', { name, exact: true })
}

export async function readCoins(page: Page, name: Figure): Promise<number> {
  return Number((await coins(page, name).innerText()).replaceAll(',', ''))
}

export function ticketRows(page: Page): Locator {
  return page.getByRole('group', { name: 'Your draw' }).locator('tbody tr')
}

export function balls(page: Page): Locator {
  return page.getByRole('list', { name: 'Drawn numbers' }).getByRole('listitem')
}

/** Submits the purchase form, and does not wait for the answer. */
export async function orderTickets(page: Page, quantity: string, numbers = ''): Promise<void> {
  await page.getByRole('textbox', { name: 'Tickets' }).fill(quantity)
  await page.getByRole('textbox', { name: 'Your numbers' }).fill(numbers)
  await page.getByRole('button', { name: 'Buy Tickets' }).click()
}

export async function buyTickets(page: Page, quantity: number, numbers = ''): Promise<void> {
  await orderTickets(page, String(quantity), numbers)
  await expect(page.getByRole('status', { name: 'Draw' })).toContainText('in the draw')
  await expect(ticketRows(page)).toHaveCount(quantity)
}

/** Makes the draw, and gives its numbers in the order drawn. */
export async function startDraw(page: Page): Promise<number[]> {
  await page.getByRole('button', { name: 'Start Draw' }).click()
  await expect(balls(page)).toHaveCount(5)
  return (await balls(page).allTextContents()).map(Number)
}

export async function resetGame(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Reset Game' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Reset' }).click()
  await expect(ticketRows(page)).toHaveCount(0)
}
