import type { Page } from '@playwright/test'
import { readyOffline } from './support/arcade.ts'
import { expectAccessible } from './support/axe.ts'
import { expect, test } from './support/fixtures.ts'
import { expectFits } from './support/layout.ts'

const WORKER = '**/simulate.worker-*.js'
const status = (page: Page) => page.getByRole('main').getByRole('status')

async function simulate(page: Page, quantity: string) {
  await page.getByRole('textbox', { name: 'Tickets' }).fill(quantity)
  await page.getByRole('button', { name: 'Simulate' }).click()
}

async function openTable(page: Page, name: string) {
  await page.getByText(`Show as a table: ${name}`).click()
  return page.getByRole('table', { name })
}

test('100,000 tickets are simulated and charted with the server stopped', async ({
  page,
  server,
}) => {
  await readyOffline(page)
  await server.stop()
  await page.goto('/odds-lab')
  await simulate(page, '100000')
  await expect(status(page)).toHaveText(/^100,000 tickets .* a loss of 23,670,142\.$/)
  await expect(page.getByRole('progressbar')).toHaveJSProperty('position', 1)

  const balance = await openTable(page, 'Balance in coins')
  await expect(balance.getByRole('row').last()).toHaveText(/^100,000.*-23,670,142$/)
  const hits = await openTable(page, 'Tickets by hits')
  await expect(hits.getByRole('cell').last()).toHaveText('0.17 (1 in 575,757)')
  const counts = await hits.locator('td:nth-child(2)').allTextContents()
  expect(counts.reduce((sum, cell) => sum + parseInt(cell.replaceAll(',', '')), 0)).toBe(100_000)

  await expectAccessible(page)
  await expectFits(page, { mayScroll: 'main' })
})

test('a bad quantity gets an alert and leaves the last run on show', async ({ page }) => {
  await page.goto('/odds-lab')
  await simulate(page, '1')
  await expect(status(page)).toContainText('1 ticket ')
  await simulate(page, '100001')
  await expect(page.getByRole('alert')).toHaveText('The lab simulates at most 100,000 tickets.')
  await expect(status(page)).toContainText('1 ticket ')
})

test('a chart follows the theme and the width of the screen', async ({ page }) => {
  await page.goto('/odds-lab')
  const canvas = page.getByRole('img', { name: 'Tickets by hits' }).locator('canvas')
  const picture = () => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL())
  const light = await picture()
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(picture).not.toBe(light)
  await page.setViewportSize({ width: 320, height: 568 })
  await expect.poll(async () => (await canvas.boundingBox())?.width).toBeLessThan(288)
})

test.describe('with a worker that is held up or missing', () => {
  test.use({ serviceWorkers: 'block' })

  test('a run can be stopped, a failure is reported, and the next run works', async ({
    page,
    context,
  }) => {
    await page.goto('/odds-lab')
    await context.route(WORKER, () => {})
    await simulate(page, '500')
    await expect(status(page)).toHaveText('Simulating…')
    await page.getByRole('button', { name: 'Stop' }).click()
    await expect(status(page)).toHaveText('Stopped.')

    await context.route(WORKER, (route) => route.abort())
    await simulate(page, '500')
    await expect(page.getByRole('alert')).toContainText('The simulator could not run')

    await context.unroute(WORKER)
    await simulate(page, '500')
    await expect(status(page)).toContainText('500 tickets')
    await expect(page.getByRole('alert')).toBeHidden()
  })
})
