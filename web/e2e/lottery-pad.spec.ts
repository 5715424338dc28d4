import { startGame } from './support/arcade.ts'
import { expectAccessible } from './support/axe.ts'
import { expect, test } from './support/fixtures.ts'
import { ticketRows } from './support/lottery.ts'

test('numbers chosen on the pad fill the field and become a ticket', async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  await page.goto('/')
  await startGame(page, { name: 'Ada', game: 'Lottery' })
  const field = page.getByRole('textbox', { name: 'Your numbers' })
  await field.fill('39')
  await button('Choose numbers').click()
  await expect(button('39')).toHaveAttribute('aria-pressed', 'true')
  for (const number of ['1', '8', '7', '8', '20', '3']) await button(number).click()
  await expect(button('8')).toBeDisabled()
  await expectAccessible(page)
  await button('Done').click()
  await expect(field).toHaveValue('39 1 7 20 3')
  await expect(ticketRows(page)).toHaveCount(0)

  await button('Buy Tickets').click()
  await expect(ticketRows(page).locator('td').first()).toHaveText(/^1\s*3\s*7\s*20\s*39\s*$/)
})
