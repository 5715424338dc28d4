import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import * as v from 'valibot'
import { mongoBackend } from './mongo-backend.ts'
import { runChaos, type Report } from './run.ts'
import { sqliteBackend } from './sqlite-backend.ts'

const BACKENDS = { mongodb: mongoBackend, sqlite: sqliteBackend }
const STORES = ['mongodb', 'sqlite'] as const

function atLeast(least: number, option: string) {
  const message = `--${option} takes a whole number, ${least} or more`
  return v.pipe(
    v.string(),
    v.transform(Number),
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
  )
}

const OptionsSchema = v.object({
  games: v.optional(atLeast(50, 'games'), '10000'),
  devices: v.optional(atLeast(1, 'devices'), '30'),
  store: v.optional(v.picklist(STORES, '--store takes mongodb or sqlite')),
  seed: v.optional(v.string(), '1'),
})

function readOptions() {
  const text = { type: 'string' } as const
  try {
    const { values } = parseArgs({
      options: { games: text, devices: text, store: text, seed: text },
    })
    return v.parse(OptionsSchema, values)
  } catch (error) {
    console.error(error instanceof Error ? error.message : error)
    return process.exit(2)
  }
}

function failuresOf({ lost, doubled, faults }: Report): string[] {
  return [
    ...(lost > 0 ? ['games were lost'] : []),
    ...(doubled > 0 ? ['games were doubled'] : []),
    ...[...faults].flatMap(([fault, times]) => (times === 0 ? `there were no ${fault}` : [])),
  ]
}

// Exiting, unlike dying of the signal, ends the servers and databases too.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

const options = readOptions()
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`)

for (const store of options.store ? [options.store] : STORES) {
  console.log(`\n${store}: ${options.devices} devices, seed ${options.seed}`)
  const started = performance.now()
  const report = await runChaos(await BACKENDS[store](), options, (line) =>
    console.log(`  ${line}`),
  )
  const rows: [string, number][] = [
    ['seconds', Math.round((performance.now() - started) / 1000)],
    ['games played', report.played],
    ...report.faults,
    ['games lost', report.lost],
    ['games doubled', report.doubled],
  ]
  for (const [name, figure] of rows) console.log(name.padEnd(24) + String(figure).padStart(7))

  const failures = failuresOf(report)
  console.log(failures.length > 0 ? `FAILED: ${failures.join(', ')}` : 'Passed')
  if (failures.length > 0) process.exitCode = 1
}
