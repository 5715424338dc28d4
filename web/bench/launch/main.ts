// Times an offline launch against a bare React page: `npm run bench:launch`.
import type { Page } from '@playwright/test'
import { playAndWin, readyOffline, startGame } from '../../e2e/support/arcade.ts'
import { createRoom } from '../../e2e/support/rooms.ts'
import { openLab } from '../browser/lab.ts'
import { SLOWDOWN } from '../browser/slow-phone.ts'
import { median } from '../browser/statistics.ts'
import { playAtOnce, timeLaunch, type Launch } from './time-launch.ts'

const TARGET = 1.5
/** A multiple of four, so that each page takes each turn equally often. */
const ROUNDS = 12
/** Chromium keeps a script's compiled code once it has run it a few times. */
const WARM_UPS = 2
/** The daily puzzles are the last of Home to arrive. */
const HOME_IS_LIVE = '.daily-cards'

async function installBarePage(page: Page) {
  await page.goto('/')
  await page.evaluate(() => navigator.serviceWorker.register('/sw.js').then(() => null))
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
}

/** Leaves two names on the device and a game to resume, so that Home has all of its parts. */
async function installAndPlay(page: Page) {
  await readyOffline(page)
  await playAndWin(page, { name: 'Ben' })
  await startGame(page, { name: 'Ada' })
}

/** Home in a room has no prerendered form, so this launch waits for the whole app. */
async function installInRoom(page: Page) {
  await readyOffline(page)
  await createRoom(page)
}

const lab = openLab()
try {
  const [bare, app] = await Promise.all([lab.serveBarePage(), lab.serveApp()])
  const subjects = []
  for (const { name, server, install, liveSign } of [
    { name: 'Bare React page', server: bare, install: installBarePage, liveSign: 'main form' },
    { name: 'New player', server: app, install: readyOffline, liveSign: HOME_IS_LIVE },
    { name: 'Returning player', server: app, install: installAndPlay, liveSign: HOME_IS_LIVE },
    { name: 'In a room', server: app, install: installInRoom, liveSign: HOME_IS_LIVE },
  ]) {
    const page = await lab.openPhone(server)
    await install(page)
    await page.goto('about:blank')
    subjects.push({ name, liveSign, phone: page.context(), launches: new Array<Launch>() })
  }
  await Promise.all([bare.stop(), app.stop()])

  // The pages take turns, so that other work on the computer slows them all alike.
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    const first = round % subjects.length
    for (const { phone, liveSign, launches } of [
      ...subjects.slice(first),
      ...subjects.slice(0, first),
    ]) {
      const launch = await timeLaunch(phone, liveSign)
      if (round >= 0) launches.push(launch)
    }
  }
  for (const { phone } of subjects.slice(1)) await playAtOnce(phone)

  const typical = (launches: Launch[], moment: keyof Launch) =>
    median(launches.map((launch) => launch[moment]))
  const baseline = subjects[0]?.launches ?? []
  console.log(`${lab.describeMachine()}, slowed ${SLOWDOWN} times, medians of ${ROUNDS} launches`)
  console.table(
    subjects.map(({ name, launches }) => {
      const ms = (moment: keyof Launch) => Math.round(typical(launches, moment))
      const ratio = (moment: keyof Launch) =>
        Number((typical(launches, moment) / typical(baseline, moment)).toFixed(2))
      return {
        launch: name,
        'shown ms': ms('shown'),
        'takes input ms': ms('typed'),
        ratio: ratio('typed'),
        target: launches === baseline ? null : TARGET,
        met: launches === baseline ? null : ratio('typed') <= TARGET,
        'fully live ms': ms('live'),
        'live ratio': ratio('live'),
        'longest stall ms': ms('stall'),
      }
    }),
  )
} finally {
  await lab.close()
}
