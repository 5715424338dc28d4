// oxlint-disable no-restricted-imports -- It starts the server as tests do.
import assert from 'node:assert/strict'
import { cpus } from 'node:os'
import { SOURCE_ENTRY, startServer } from '../testing/server-process.ts'
import { bareRace } from './race/bare-race.ts'
import { MOVE_GAP_MS, MOVES } from './race/meter.ts'
import { realRace } from './race/real-race.ts'

const FEW = 75
const MANY = 300

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, SQLite`)
console.log(`Each player makes ${MOVES} moves, ${MOVE_GAP_MS} ms apart.`)

const server = await startServer({ entry: SOURCE_ENTRY })
try {
  const few = await realRace(server.url, FEW)
  const bareFew = await bareRace(FEW)
  const many = await realRace(server.url, MANY)
  const bareMany = await bareRace(MANY)
  const floor = await bareRace(MANY, 1)

  console.log("\nFrom a move to the others' screens, and the messages that devices received:")
  console.table({
    [`Race of ${FEW}`]: few.moves,
    [`Race of ${MANY}`]: many.moves,
    [`Bare broadcast, ${FEW}`]: bareFew,
    [`Bare broadcast, ${MANY}`]: bareMany,
    [`Bare broadcast, ${MANY}, one mover`]: floor,
  })
  const growth = many.moves.messages / few.moves.messages
  const bareGrowth = bareMany.messages / bareFew.messages
  console.log(
    `${MANY / FEW} times the players: ${growth.toFixed(1)} times the messages (bare: ${bareGrowth.toFixed(1)}).`,
    `\nAll ${MANY} devices knew of the start within ${many.startMs} ms.`,
    `\n${many.results} of ${MANY} results, sent at once, were on every device within ${many.resultsMs} ms.`,
  )
  assert.ok(growth < bareGrowth / 2, 'The messages grow faster than the players')
} finally {
  await server.dispose()
}
