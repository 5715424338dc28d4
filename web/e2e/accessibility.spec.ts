import type { Page } from '@playwright/test'
import {
  boardRows,
  goTo,
  moveTile,
  playAndWin,
  readyOffline,
  startGame,
  tiles,
  winNumberSort,
} from './support/arcade.ts'
import { expectAccessible } from './support/axe.ts'
import { expect, test } from './support/fixtures.ts'
import { expectFits } from './support/layout.ts'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

async function expectAccessibleDialog(page: Page, opener: string) {
  await button(page, opener).tap()
  await expect(page.getByRole('dialog')).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(button(page, opener)).toBeFocused()
}

test.describe('axe finds nothing in either theme', () => {
  test('on Home, with its dialog and its warning', async ({ page }) => {
    await startGame(page, { name: 'Ada' })
    await startGame(page, { name: 'Ben', difficulty: 'Hard' })
    await moveTile(page, 0, 1)
    await readyOffline(page)
    await expectAccessible(page)
    await expectAccessibleDialog(page, 'Play')

    await page.getByRole('textbox', { name: 'Name' }).clear()
    await button(page, 'Play').tap()
    await expect(page.getByRole('alert')).toBeVisible()
    await expectAccessible(page)
  })

  test('in the steps for installing', async ({ page }) => {
    // An iPhone never offers to install, so the app has to give the steps.
    await page.addInitScript(() => {
      addEventListener('beforeinstallprompt', (event) => event.stopImmediatePropagation())
    })
    await readyOffline(page)
    await expectAccessibleDialog(page, 'Install')
  })

  test('in Number Sort, with its dialogs and both results', async ({ page }) => {
    await page.clock.install()
    await startGame(page, { difficulty: 'Hard' })
    await moveTile(page, 0, 1)
    await expectAccessibleDialog(page, 'How to play')
    await expectAccessibleDialog(page, 'Quit')

    await tiles(page).first().tap()
    await expectAccessible(page)

    await page.clock.fastForward('01:00')
    await expect(button(page, 'Retry')).toBeVisible()
    await expectAccessible(page)

    await playAndWin(page, { difficulty: 'Easy' })
    await expectAccessible(page)
  })

  test('on the leaderboard, empty and with a game waiting', async ({ page, server }) => {
    await readyOffline(page)
    await goTo(page, 'Leaderboard')
    await expect(page.getByText('Nobody is here yet')).toBeVisible()
    await expectAccessible(page)

    await server.stop()
    await playAndWin(page, { name: 'Ada' })
    await startGame(page, { name: 'Ben' })
    await goTo(page, 'Leaderboard')
    await expect(boardRows(page)).toHaveText([/1 game waiting/, /Ben/])
    await expectAccessible(page)
  })
})

for (const difficulty of ['Easy', 'Medium', 'Hard'] as const) {
  test(`${difficulty} Number Sort fits phones and tablets, in play and when won`, async ({
    page,
  }) => {
    await startGame(page, { difficulty })
    await expectFits(page)
    await winNumberSort(page)
    await expectFits(page)
  })
}

test('Number Sort still fits when the status says why games are waiting', async ({
  page,
  server,
}) => {
  await readyOffline(page)
  await server.stop()
  await playAndWin(page, { difficulty: 'Hard' })
  await expect(page.getByRole('status', { name: 'Sync' })).toHaveText(/1 game waiting.+/)
  await expectFits(page)
})

test('Home and the leaderboard have 44 px targets, and only their content scrolls', async ({
  page,
}) => {
  await startGame(page, { name: 'A' })
  await startGame(page, { name: 'B' })
  await readyOffline(page)
  await expectFits(page, { mayScroll: 'main' })

  await goTo(page, 'Leaderboard')
  await expect(boardRows(page)).toHaveCount(2)
  await expectFits(page, { mayScroll: 'main' })
})
