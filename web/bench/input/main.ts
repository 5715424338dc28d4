// Times input to next paint in every game, beside a bare button: `npm run bench:input`.
import type { Page } from '@playwright/test'
import { openLab } from '../browser/lab.ts'
import { SLOWDOWN, slowPhone } from '../browser/slow-phone.ts'
import { quantile } from '../browser/statistics.ts'
import { handOn } from './hand.ts'
import { BARE_BUTTON, SCENES, type Scene } from './scenes.ts'
import { addStopwatch, takeLatencies, type Latency } from './stopwatch.ts'

const TARGET_MS = 50
const ROUNDS = 3

const latencies = new Map([BARE_BUTTON, ...SCENES].map((scene) => [scene, new Array<Latency>()]))

async function time(scene: Scene, page: Page) {
  await scene.open?.(page)
  await takeLatencies(page)
  const phone = await slowPhone(page)
  await scene.play(handOn(page, phone), page)
  latencies.get(scene)?.push(...(await takeLatencies(page)))
  await phone.restoreSpeed()
}

const lab = openLab()
try {
  const bare = await lab.openPhone(await lab.serveBarePage())
  const app = await lab.openPhone(await lab.serveApp())
  await Promise.all([addStopwatch(bare), addStopwatch(app)])
  await bare.goto('/')
  await app.goto('/')
  await app.getByText('Ready offline').waitFor()

  // No round is a warm-up, since a player's first taps count too.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, scene] of SCENES.entries()) {
      if (i % 2 === 0) await time(BARE_BUTTON, bare)
      await time(scene, app)
    }
  }

  console.log(`${lab.describeMachine()}, slowed ${SLOWDOWN} times, milliseconds`)
  console.table(
    [...latencies].map(([scene, inputs]) => {
      const ms = (measure: keyof Latency, share: number) =>
        Math.round(
          quantile(
            inputs.flatMap((input) => input[measure] ?? []),
            share,
          ),
        )
      const slowest = Math.max(ms('painted', 0.95), ms('presented', 0.95))
      return {
        scene: scene.name,
        inputs: inputs.length,
        'painted, median': ms('painted', 0.5),
        'painted, 95th': ms('painted', 0.95),
        'presented, 95th': ms('presented', 0.95),
        ...(scene !== BARE_BUTTON && { target: TARGET_MS, met: slowest < TARGET_MS }),
      }
    }),
  )
} finally {
  await lab.close()
}
