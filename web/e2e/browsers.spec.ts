import type { Page } from '@playwright/test'
import { expectBoard, goTo, playAndWin, syncStatus } from './support/arcade.ts'
import { LAUNCH_OPTIONS } from './support/browser.ts'
import { expect, test } from './support/fixtures.ts'
import { expectOnServer } from './support/server-board.ts'

/** Browsers trust localhost, so plain HTTP shows its limits only under another name. */
const LAN_HOST = 'arcade.test'

/** `checkVisibility` is left in, since Playwright itself calls it. Lint keeps it out of the app. */
const NEWER_THAN_IOS_15_4 = `
  AbortSignal.any AbortSignal.timeout Array.fromAsync Array.prototype.toReversed
  Array.prototype.toSorted Array.prototype.toSpliced Array.prototype.with CompressionStream
  DecompressionStream Document.prototype.adoptedStyleSheets Document.prototype.startViewTransition
  HTMLElement.prototype.showPopover
  HTMLFormElement.prototype.requestSubmit Intl.DurationFormat Iterator Map.groupBy
  Navigator.prototype.userActivation Navigator.prototype.vibrate Navigator.prototype.wakeLock
  Notification Object.groupBy OffscreenCanvas Promise.try Promise.withResolvers Response.json
  Set.prototype.difference Set.prototype.intersection Set.prototype.union
  String.prototype.isWellFormed String.prototype.toWellFormed URL.canParse URL.parse
  cancelIdleCallback navigation requestIdleCallback scheduler
`
  .trim()
  .split(/\s+/)

function removeApis(page: Page, names: string[]) {
  return page.addInitScript(names.map((name) => `delete window.${name};`).join(''))
}

/** Every rule in the page, including those that Chakra writes as it renders. */
function styleRules(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
  )
}

test.use({
  launchOptions: {
    ...LAUNCH_OPTIONS,
    args: [
      ...LAUNCH_OPTIONS.args,
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
      '--no-proxy-server',
    ],
  },
})

test('on plain HTTP games are played, queued and synced, and the limit is explained', async ({
  page,
  server,
}) => {
  await page.goto(`http://${LAN_HOST}:${server.port}/`)
  expect(await page.evaluate(() => isSecureContext || 'randomUUID' in crypto)).toBe(false)
  await expect(page.getByText('Launching offline needs HTTPS')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Install' })).toBeHidden()
  await playAndWin(page, { name: 'Ada' })

  await server.stop()
  await playAndWin(page, { name: 'Ada' })
  await expect(syncStatus(page)).toContainText('waiting')

  await server.start()
  await page.reload()
  await expect(syncStatus(page)).toHaveText('All synced')
  await expectOnServer(server, [['Ada', 10]])
})

test('the app needs no API or colour function that iOS 15.4 lacks', async ({ page, server }) => {
  await removeApis(page, NEWER_THAN_IOS_15_4)
  await page.goto('/')
  expect(await page.evaluate(() => 'toSorted' in [] || 'scheduler' in window)).toBe(false)
  await page.getByRole('button', { name: 'Install' }).click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.press('Escape')

  await playAndWin(page, { name: 'Ada' })
  await expectBoard(page, [['Ada', 5]])
  await expect(syncStatus(page)).toHaveText('All synced')
  await expectOnServer(server, [['Ada', 5]])

  await goTo(page, 'Home')
  const rules = await styleRules(page)
  expect(rules.some((rule) => rule.includes('.css-'))).toBe(true)
  expect(rules.filter((rule) => /color-mix\(|light-dark\(/.test(rule))).toEqual([])
})

test('a browser older than that gets an explanation in place of the app', async ({ page }) => {
  await removeApis(page, ['CSSLayerBlockRule', 'HTMLDialogElement', 'Array.prototype.at'])
  await page.goto('/')
  await expect(page.getByRole('heading')).toHaveText('This browser is too old for Pocket Arcade')
  await expect(page.getByRole('main')).toContainText('iOS or iPadOS 15.4')
  await expect(page.getByRole('navigation')).toHaveCount(0)
})
