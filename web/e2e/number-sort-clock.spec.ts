import type { Page } from '@playwright/test'
import {
  expectBoard,
  moveTile,
  playAndWin,
  startGame,
  tileNumbers,
  tiles,
} from './support/arcade.ts'
import { expect, test } from './support/fixtures.ts'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const gameOver = (page: Page) => page.getByRole('heading', { name: 'Game Over' })

async function secondsLeft(page: Page): Promise<number> {
  return parseInt((await page.getByRole('timer', { includeHidden: true }).textContent()) ?? '')
}

/** Jumps ahead as a throttled tab does: each timer that fell due fires only once. */
async function spend(page: Page, seconds: number): Promise<number> {
  const before = await secondsLeft(page)
  await page.clock.fastForward(seconds * 1000)
  await expect.poll(() => secondsLeft(page)).toBeLessThanOrEqual(Math.max(0, before - seconds))
  return secondsLeft(page)
}

/** Playwright keeps every page visible, so the change is simulated. */
async function setVisibility(page: Page, state: DocumentVisibilityState) {
  await page.evaluate((value) => {
    Object.defineProperties(document, {
      visibilityState: { value, configurable: true },
      hidden: { value: value === 'hidden', configurable: true },
    })
    document.dispatchEvent(new Event('visibilitychange'))
  }, state)
}

test('a reload resumes the game with no time refunded', async ({ page }) => {
  await page.clock.install()
  await startGame(page, { difficulty: 'Hard' })
  await moveTile(page, 0, 1)
  const numbers = await tileNumbers(page)
  const left = await spend(page, 10)

  await page.reload()
  await expect(tiles(page)).toHaveText(numbers.map(String))
  expect(await secondsLeft(page)).toBeLessThanOrEqual(left)
})

test('a relaunch resumes the game, and the time away costs nothing', async ({ profile }) => {
  const before = await profile.launch()
  await before.clock.install({ time: Date.now() - 3_600_000 })
  await startGame(before, { difficulty: 'Hard' })
  await moveTile(before, 0, 1)
  const numbers = await tileNumbers(before)
  const left = await spend(before, 10)
  await setVisibility(before, 'hidden')
  await expect(tiles(before)).toHaveCount(0)

  const after = await profile.launch()
  await after.goto('/')
  await button(after, 'Resume Number Sort').tap()
  await expect(tiles(after)).toHaveText(numbers.map(String))
  expect(await secondsLeft(after)).toBeLessThanOrEqual(left)
  await expect(tiles(after).first()).toBeEnabled()
})

test('time is measured when timers are throttled', async ({ page }) => {
  await page.clock.install()
  await startGame(page)
  await spend(page, 50)
  await expect(page.getByText('Under 10 seconds left')).toBeAttached()
  await expect(gameOver(page)).toBeHidden()

  expect(await spend(page, 10)).toBe(0)
  await expect(gameOver(page)).toBeVisible()
})

test('a hidden page stops the clock and covers the grid', async ({ page }) => {
  await page.clock.install()
  await startGame(page)
  await setVisibility(page, 'hidden')
  await expect(tiles(page)).toHaveCount(0)
  await page.clock.runFor(200)
  const left = await secondsLeft(page)

  await page.clock.fastForward('10:00')
  expect(await secondsLeft(page)).toBe(left)

  await setVisibility(page, 'visible')
  await expect(tiles(page)).toHaveCount(5)
  expect(await spend(page, 10)).toBeGreaterThan(0)
})

test('How to play stops the clock and covers the grid', async ({ page }) => {
  await page.clock.install()
  await startGame(page)
  await button(page, 'How to play').tap()
  await expect(page.getByRole('dialog')).toContainText('smallest first')
  await expect(tiles(page)).toHaveCount(0)
  await page.clock.fastForward('10:00')

  await page.keyboard.press('Escape')
  await expect(button(page, 'How to play')).toBeFocused()
  expect(await spend(page, 10)).toBeGreaterThan(0)
})

test('running out of time earns nothing, and Retry deals again at the same level', async ({
  page,
}) => {
  await page.clock.install()
  await startGame(page, { name: 'Ada', difficulty: 'Medium' })
  const dealt = await tileNumbers(page)
  await spend(page, 40)
  await expect(gameOver(page)).toBeVisible()
  await expect(tiles(page).first()).toBeDisabled()

  await button(page, 'Retry').tap()
  await expect(tiles(page).first()).toBeEnabled()
  await expect(tiles(page)).toHaveCount(7)
  expect(await tileNumbers(page)).not.toEqual(dealt)

  await spend(page, 40)
  await expect(gameOver(page)).toBeVisible()
  await button(page, 'Quit').tap()
  await expect(page).toHaveURL('/')
  await expectBoard(page, [['Ada', 0]])
})

test('Play Again deals new numbers at the same level, and the win is kept', async ({ page }) => {
  await playAndWin(page, { name: 'Ada', difficulty: 'Medium' })
  const won = await tileNumbers(page)

  await button(page, 'Play Again').tap()
  await expect(tiles(page).first()).toBeEnabled()
  await expect(tiles(page)).toHaveCount(7)
  expect((await tileNumbers(page)).sort((a, b) => a - b)).not.toEqual(won)
  await expectBoard(page, [['Ada', 7]])
})

test('Quit asks first in a game with moves, and leaves nothing to resume', async ({ page }) => {
  await startGame(page, { difficulty: 'Hard' })
  await moveTile(page, 0, 1)
  await button(page, 'Quit').tap()
  await button(page, 'Keep playing').tap()
  await expect(tiles(page)).toHaveCount(10)

  await button(page, 'Quit').tap()
  await button(page, 'Quit game').tap()
  await expect(button(page, 'Play')).toBeVisible()
  await expect(button(page, 'Resume Number Sort')).toBeHidden()
  await page.goto('/play')
  await expect(page).toHaveURL('/')
})
