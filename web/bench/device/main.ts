import type { Page } from '@playwright/test'
import { readyOffline } from '../../e2e/support/arcade.ts'
import { putRows } from '../../e2e/support/device-rows.ts'
import { openLab } from '../browser/lab.ts'
import { median } from '../browser/statistics.ts'
import { contentsOf } from './contents.ts'
import { MEASURES } from './measures.ts'

const SIZES = [100, 10_000]
/** An even number, so that each device goes first as often as the other. */
const ROUNDS = 6

const lab = openLab()
const server = await lab.serveApp()

async function openDevice(): Promise<Page> {
  // One device's confetti would slow the other.
  const page = await lab.openPhone(server, { reducedMotion: 'reduce' })
  await readyOffline(page)
  return page
}

try {
  const devices = await Promise.all(
    SIZES.map(async (size) => ({
      size,
      page: await openDevice(),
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

  console.log(`${lab.describeMachine()}, medians over ${ROUNDS} rounds`)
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
  await lab.close()
}
