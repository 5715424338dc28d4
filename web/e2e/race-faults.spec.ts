import type { Page } from '@playwright/test'
import { syncStatus, tileNumbers } from './support/arcade.ts'
import { expect, STORES, test } from './support/fixtures.ts'
import { guess, guessRows, nearMiss, secretCode, winMastermind } from './support/mastermind.ts'
import {
  endRace,
  expectRacing,
  joinRace,
  lobby,
  openLobby,
  press,
  raceStrip,
  standings,
} from './support/races.ts'
import { createRoom } from './support/rooms.ts'

/** Covers the longest wait before a device tries the server again. */
const RECOVERY = { timeout: 30_000 }

async function miss(page: Page, code: string, times: number) {
  const before = await guessRows(page).count()
  for (let i = 0; i < times; i++) await guess(page, nearMiss(code))
  await expect(guessRows(page)).toHaveCount(before + times)
}

const SETUPS = [
  ...STORES.map((store) => ({ store, blocked: false })),
  ...STORES.map((store) => ({ store, blocked: true })),
]

for (const { store, blocked } of SETUPS) {
  test.describe(`on ${store}${blocked ? ', with WebSockets blocked' : ''}`, () => {
    test.use({ store })

    test('a drop, a reload, a latecomer and a crash leave every screen with the same standings', async ({
      page: host,
      newDevice,
      server,
    }) => {
      test.slow()
      const [ada, ben, cy] = await Promise.all([newDevice(), newDevice(), newDevice()])
      const everyone = [host, ada, ben, cy]
      if (blocked) for (const page of everyone) await page.routeWebSocket(/./, (ws) => ws.close())

      const room = `/rooms/${await createRoom(host)}`
      await openLobby(host, 'Mastermind')
      await Promise.all([ada.goto(room), ben.goto(room)])
      await joinRace(ada, 'Ada')
      await expect(lobby(host)).toHaveText(['Ada'])
      await joinRace(ben, 'Ben')
      await expect(lobby(ada)).toHaveText(['Ada', 'Ben'])
      await press(host, 'Start race')
      await Promise.all([expectRacing(ada), expectRacing(ben)])
      const code = await secretCode(ada)

      await miss(ben, code, 2)
      await expect(raceStrip(ada)).toContainText('2nd of 2')
      await expect(standings(host).locator('bdi')).toHaveText(['Ben', 'Ada'])

      await ada.context().setOffline(true)
      await miss(ada, code, 1)
      await ben.reload()
      await expect(guessRows(ben)).toHaveCount(2)
      await cy.goto(room)
      await joinRace(cy, 'Cy')
      await expectRacing(cy)

      await server.stop('SIGKILL')
      await guess(ada, code)
      await press(ada, 'Standings')
      await expect(standings(ada).first()).toHaveText(/^1 Ada waiting 2 guesses/)
      await guess(cy, code)
      await expect(syncStatus(cy)).toContainText('1 game waiting')

      await server.start()
      await expect(standings(host).first()).toHaveText(/^1 Cy 1 guess/, RECOVERY)
      await expect(raceStrip(ben)).toContainText(/2nd of/, RECOVERY)
      await guess(ben, code)
      await ada.context().setOffline(false)
      await Promise.all([press(ben, 'Standings'), press(cy, 'Standings')])

      const expected = [/^1 Cy 1 guess · /, /^2 Ada 2 guesses · /, /^3 Ben 3 guesses · /]
      await expect(standings(host)).toHaveText(expected, RECOVERY)
      await endRace(host)
      const shown = await standings(host).allTextContents()
      for (const page of everyone) {
        await expect(page.getByRole('heading', { name: 'Race over' })).toBeVisible(RECOVERY)
        await expect(standings(page)).toHaveText(shown)
        await expect(syncStatus(page)).toHaveText('All synced')
      }
    })
  })
}

test('a tablet that wakes with a dead socket catches up with the race', async ({
  page: host,
  newDevice,
}) => {
  const ada = await newDevice()
  const sockets: { upgraded: boolean; dead: boolean }[] = []
  await ada.routeWebSocket(/./, (near) => {
    const far = near.connectToServer()
    const socket = { upgraded: false, dead: false }
    sockets.push(socket)
    near.onMessage((message) => {
      if (!socket.dead) far.send(message)
    })
    far.onMessage((message) => {
      socket.upgraded ||= String(message).includes('progress')
      if (!socket.dead) near.send(message)
    })
    far.onClose(() => socket.dead || near.close())
  })
  const room = `/rooms/${await createRoom(host)}`
  await openLobby(host, 'Mastermind')
  await ada.goto(room)
  await joinRace(ada, 'Ada')
  await expect(lobby(host)).toHaveText(['Ada'])
  await expect.poll(() => sockets.at(-1)?.upgraded).toBe(true)

  // A sleeping tablet makes no requests either, and a chance sync would bring it the news.
  let asleep = true
  await ada.context().route('**/api/**', (route) => (asleep ? route.abort() : route.continue()))
  for (const socket of sockets) socket.dead = true
  await press(host, 'Start race')
  await expect(host.getByRole('heading', { name: 'Racing' })).toBeVisible()
  await expect(ada.getByRole('heading', { name: 'Lobby open' })).toBeVisible()

  asleep = false
  await ada.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(raceStrip(ada)).toContainText('1st of 1')
  await guess(ada, nearMiss(await secretCode(ada)))
  await expect(host.getByRole('progressbar', { name: 'Ada is playing' })).toHaveJSProperty(
    'value',
    75,
  )
  await winMastermind(ada)
  await expect(standings(host)).toHaveText([/^1 Ada 2 guesses/])
})

test('a reload keeps a place in the lobby and the grid, and wins no time back', async ({
  page,
}) => {
  await createRoom(page)
  await openLobby(page, 'Number Sort')
  await press(page, 'Race too')
  await joinRace(page, 'Ada')
  await expect(lobby(page)).toHaveText(['Ada'])
  await page.reload()
  await press(page, 'Start race')
  await expectRacing(page)
  const numbers = await tileNumbers(page)
  const secondsLeft = async () => parseInt(await page.getByRole('timer').innerText())

  // The page is closed for half a minute.
  await page.addInitScript(() => {
    const now = Date.now
    Date.now = () => now() + 30_000
  })
  await page.reload()
  expect(await tileNumbers(page)).toEqual(numbers)
  const left = await secondsLeft()
  expect(left).toBeLessThanOrEqual(30)

  await press(page, 'How to play')
  await expect(page.locator('[role=timer]')).not.toContainText(String(left))
  await press(page, 'Close')
  await page.goBack()
  await press(page, 'Carry on as Ada')
  expect(await tileNumbers(page)).toEqual(numbers)
  expect(await secondsLeft()).toBeLessThan(left)
})
