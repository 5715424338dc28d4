// oxlint-disable no-restricted-imports -- It needs the browser and the server that tests use.
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { chromium, type BrowserContext, type Page } from '@playwright/test'
import { BUILT_ENTRY, startServer } from '../../../api/testing/server-process.ts'
import { LAUNCH_OPTIONS, PHONE } from '../../e2e/support/browser.ts'
import { putRows } from '../../e2e/support/device-rows.ts'
import { contentsOf } from './contents.ts'
import { MEASURES } from './measures.ts'

const SIZES = [100, 10_000]
/** An even number, so that each device goes first as often as the other. */
const ROUNDS = 6

const { E2E_BUILD_DIR } = process.env
const server = await startServer({
  entry: E2E_BUILD_DIR ? resolve(E2E_BUILD_DIR, 'api/dist/main.js') : BUILT_ENTRY,
})
const profiles = mkdtempSync(join(tmpdir(), 'pocket-arcade-bench-'))
const contexts: BrowserContext[] = []

/** A browser with a profile on disk, since a private window keeps its database in memory. */
async function openDevice(size: number): Promise<Page> {
  // One device's confetti would slow the other.
  const options = {
    ...LAUNCH_OPTIONS,
    ...PHONE,
    baseURL: server.url,
    reducedMotion: 'reduce' as const,
  }
  const context = await chromium.launchPersistentContext(join(profiles, String(size)), options)
  contexts.push(context)
  const page = context.pages()[0] ?? (await context.newPage())
  await page.goto('/')
  await page.getByText('Ready offline').waitFor()
  return page
}

function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2
}

try {
  const devices = await Promise.all(
    SIZES.map(async (size) => ({
      size,
      page: await openDevice(size),
      times: MEASURES.map((): number[] => []),
    })),
  )
  // With the server gone the queue stays as long as it is, which is the harder case.
  await server.stop()
  for (const { size, page } of devices) await putRows(page, contentsOf(size))

  // The devices take turns at each measure, so that other work on the computer slows both alike.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [i, measure] of MEASURES.entries()) {
      const order = round % 2 ? devices : [...devices].reverse()
      const turns = Array.from({ length: measure.repeats ?? 1 }, () => order).flat()
      for (const { page, times } of turns) {
        const ms = await measure.time(page)
        // Round 0 warms the caches.
        if (round > 0) times[i]?.push(ms)
      }
    }
  }

  const browser = contexts[0]?.browser()?.version()
  console.log(
    `Chromium ${browser}, ${cpus().length} × ${cpus()[0]?.model}, medians over ${ROUNDS} rounds`,
  )
  const rows = MEASURES.map(({ name, limit }, i) => {
    const [few = NaN, many = NaN] = devices.map(({ times }) => median(times[i] ?? []))
    if (!(many / few <= limit)) process.exitCode = 1
    return {
      measure: name,
      [`ms with ${SIZES[0]}`]: Math.round(few),
      [`ms with ${SIZES[1]}`]: Math.round(many),
      ratio: Number((many / few).toFixed(2)),
      limit,
    }
  })
  console.table(rows)
} finally {
  await Promise.all(contexts.map((context) => context.close()))
  await server.dispose()
  rmSync(profiles, { recursive: true, force: true, maxRetries: 5 })
}
