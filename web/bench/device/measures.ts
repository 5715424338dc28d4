// oxlint-disable no-restricted-imports -- It drives the app as the browser tests do.
import type { Locator, Page } from '@playwright/test'
import { sortingMoves } from '#shared/testing/recordings.ts'
import { moveTile, startGame, tileNumbers, tiles } from '../../e2e/support/arcade.ts'

/** What the screen must show for a measure to end: selectors, each with some of its text. */
type Signs = Record<string, string>

const STATUS = '[aria-label=Sync]'
const HOME: Signs = { 'main form': 'Play', '.daily-cards': 'Flood', [STATUS]: 'waiting' }
const BOARD: Signs = { 'main tbody': 'Ada' }
const ME: Signs = { '.me-figures': 'Won', '.chart canvas': '', '.me-history': 'Won' }

/**
 * Runs in the page, so that no round trip is timed. Gives the milliseconds from a click on the
 * target, or else from the start of the page's load, until the signs are all there.
 */
function timeUntil(target: Element, { signs, click }: { signs: Signs; click: boolean }) {
  return new Promise<number>((resolve, reject) => {
    const start = click ? performance.now() : 0
    if (click && target instanceof HTMLElement) target.click()
    const poll = setInterval(() => {
      const missing = Object.entries(signs).find(
        ([selector, text]) => !document.querySelector(selector)?.textContent.includes(text),
      )
      const ms = performance.now() - start
      if (missing && ms < 20_000) return
      clearInterval(poll)
      if (missing) reject(new Error(`The screen never showed ${missing.join(' with ')}`))
      else resolve(ms)
    })
  })
}

function timeClick(target: Locator, signs: Signs): Promise<number> {
  return target.evaluate(timeUntil, { signs, click: true })
}

function timeLink(page: Page, name: string, signs: Signs): Promise<number> {
  return timeClick(page.getByRole('navigation').getByRole('link', { name, exact: true }), signs)
}

async function timeLaunch(page: Page): Promise<number> {
  await page.goto('/', { waitUntil: 'commit' })
  return page.locator('html').evaluate(timeUntil, { signs: HOME, click: false })
}

/** From the winning move until the result is shown and the status counts the game. */
async function timeFinish(page: Page): Promise<number> {
  const waiting = Number((await page.locator(STATUS).innerText()).replaceAll(/\D/g, ''))
  await startGame(page)
  const moves = sortingMoves(await tileNumbers(page))
  const [from = 0, to = 0] = moves.pop() ?? []
  for (const move of moves) await moveTile(page, ...move)
  await tiles(page).nth(from).press('Space')
  return timeClick(tiles(page).nth(to), {
    '[aria-label=Result]': 'You Won',
    [STATUS]: `${(waiting + 1).toLocaleString('en')} games waiting`,
  })
}

interface Measure {
  name: string
  /** How many times as long it may take with many games as with few. */
  limit: number
  /** The shortest measures are the noisiest, and are taken several times in each round. */
  repeats?: number
  time(page: Page): Promise<number>
}

/** In the order in which they run. Each starts on the screen that the last one left. */
export const MEASURES: Measure[] = [
  { name: 'Launch to Home', limit: 1.5, time: timeLaunch },
  { name: 'Finishing a game', limit: 1.5, repeats: 3, time: timeFinish },
  { name: 'Leaderboard', limit: 1.5, time: (page) => timeLink(page, 'Leaderboard', BOARD) },
  { name: 'Me', limit: 3, time: (page) => timeLink(page, 'Me', ME) },
  // With the code loaded, there is nothing left to hide a slow query.
  { name: 'Leaderboard again', limit: 1.5, time: (page) => timeLink(page, 'Leaderboard', BOARD) },
  { name: 'Me again', limit: 3, time: (page) => timeLink(page, 'Me', ME) },
  { name: 'Back to Home', limit: 1.5, time: (page) => timeLink(page, 'Home', HOME) },
]
