import type { Page } from '@playwright/test'
import type { Difficulty } from '#shared/engine/difficulty.ts'
import { DEFAULT_PAGE_ROWS } from '#shared/protocol/leaderboard.ts'
import { testPlayer, wonGame } from '#shared/testing/recordings.ts'
import { overHttp } from '../../api/testing/api-client.ts'
import type { ServerProcess } from '../../api/testing/server-process.ts'
import {
  boardRows,
  goTo,
  playAndWin,
  readyOffline,
  startGame,
  syncStatus,
} from './support/arcade.ts'
import { SMALL_PHONE } from './support/browser.ts'
import { expect, test } from './support/fixtures.ts'

/** Syncs a player, as if from another device. */
async function addPlayer(server: ServerProcess, name: string, ...wins: Difficulty[]) {
  const player = testPlayer(name)
  const games = wins.map((difficulty) => wonGame(player.id, difficulty))
  await overHttp(server.url).sync(player, games)
}

const column = (page: Page, number: number) => boardRows(page).locator(`td:nth-child(${number})`)

test.use(SMALL_PHONE)

test('the best comes first, equal scores share a rank, and no win shows 0', async ({
  page,
  server,
}) => {
  await addPlayer(server, 'Dev')
  await addPlayer(server, 'Ben', 'hard')
  await addPlayer(server, 'Ada', 'easy', 'medium')
  await addPlayer(server, 'Cai', 'easy', 'easy')

  await page.goto('/leaderboard')
  await expect(page.getByRole('columnheader')).toHaveText(['Rank', 'Name', 'Score'])
  await expect(column(page, 1)).toHaveText(['1', '2', '2', '4'])
  await expect(column(page, 2)).toHaveText(['Ada', /Ben|Cai/, /Ben|Cai/, 'Dev'])
  await expect(column(page, 3)).toHaveText(['12', '10', '10', '0'])
})

test('players with one name get different tags, and others get none', async ({ page, server }) => {
  await addPlayer(server, 'Ada', 'hard')
  await addPlayer(server, 'ADA', 'medium')
  await addPlayer(server, 'Ben', 'easy')

  await page.goto('/leaderboard')
  await expect(column(page, 2)).toHaveText([/^Ada #\w+$/, /^ADA #\w+$/, 'Ben'])
  const [first, second] = await page.getByRole('table').getByText('#').allTextContents()
  expect(first).not.toBe(second)
})

test('the widest name leaves its score on the screen', async ({ page, server }) => {
  await addPlayer(server, 'W'.repeat(24), 'hard')
  await page.goto('/leaderboard')
  await expect(column(page, 3)).toBeInViewport({ ratio: 0.99 })
})

test('paging reaches every player once, with the player’s own row always in view', async ({
  page,
  server,
}) => {
  const others = Array.from({ length: DEFAULT_PAGE_ROWS + 5 }, (_, i) => `Player ${i}`)
  for (const name of others) await addPlayer(server, name, 'easy')
  await startGame(page, { name: 'Ada' })
  await goTo(page, 'Leaderboard')
  const ownName = page.getByRole('cell', { name: 'Ada' })

  await expect(boardRows(page)).toHaveCount(DEFAULT_PAGE_ROWS + 1)
  await expect(ownName).toBeInViewport({ ratio: 0.99 })

  await page.getByRole('button', { name: 'Show more' }).tap()
  await expect(boardRows(page)).toHaveCount(others.length + 1)
  expect((await column(page, 2).allTextContents()).sort()).toEqual(['Ada', ...others].sort())
  await expect(column(page, 1).last()).toHaveText(String(others.length + 1))
  await expect(page.getByRole('button', { name: 'Show more' })).toBeHidden()

  await boardRows(page).nth(20).scrollIntoViewIfNeeded()
  await expect(ownName).toBeInViewport({ ratio: 0.99 })
})

test('offline, the board gives its age and marks waiting games until they sync', async ({
  page,
  server,
}) => {
  await addPlayer(server, 'Ben', 'easy')
  await page.clock.install()
  await readyOffline(page)
  await goTo(page, 'Leaderboard')
  await expect(page.getByText('Updated just now.')).toBeVisible()

  await server.stop()
  await page.clock.fastForward('02:00:00')
  await playAndWin(page, { name: 'Ada', difficulty: 'Medium' })
  await page.goto('/leaderboard')
  await expect(page.getByText('The server is out of reach. Updated 2 hours ago.')).toBeVisible()
  await expect(column(page, 2)).toHaveText(['Ada 1 game waiting', 'Ben'])
  await expect(column(page, 3)).toHaveText(['7', '5'])

  await server.start()
  await page.clock.fastForward('05:00')
  await expect(syncStatus(page)).toHaveText('All synced')
  await expect(page.getByText('Updated just now.')).toBeVisible()
  await expect(column(page, 2)).toHaveText(['Ada', 'Ben'])
  await expect(column(page, 3)).toHaveText(['7', '5'])
})
