// oxlint-disable no-restricted-imports -- It starts the server as tests do.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import * as v from 'valibot'
import { POINTS_BOARD } from '#shared/games/number-sort/rules.ts'
import {
  DEFAULT_PAGE_ROWS,
  LeaderboardPageSchema,
  LEADERBOARDS_PATH,
} from '#shared/protocol/leaderboard.ts'
import { SQLITE_FILE } from '../src/process/open-store.ts'
import { SOURCE_ENTRY, startServer, type ServerProcess } from '../testing/server-process.ts'
import { fillMongo, fillSqlite, standingOf } from './ranks/fill.ts'
import { entrantsOf, type Entrant } from './ranks/players.ts'
import { bundle } from './servers/bundle.ts'
import { printHeading, printRatio, timeByTurns } from './servers/compare.ts'
import { onEachStore, scaled, type BenchStore } from './servers/each-store.ts'
import { ask } from './servers/http-client.ts'

const FEW = 1000
const MANY = scaled(1_000_000)
const ROUNDS = 500
const TARGET = 2

const PageSchema = v.pipe(v.string(), v.parseJson(), LeaderboardPageSchema)

const entry = await bundle(SOURCE_ENTRY)

async function serve(store: BenchStore, entrants: Entrant[]): Promise<ServerProcess> {
  const env = store.settings(`players-${entrants.length}`)
  if (env.MONGODB_URI) await fillMongo(env.MONGODB_URI, entrants)
  const server = await startServer({ entry, env })
  if (!env.MONGODB_URI) await fillSqlite(join(server.dataDir, SQLITE_FILE), entrants)
  return server
}

/** The requests to time, and a check of their answers against a plain sort. */
function requestsOf({ url }: ServerProcess, entrants: Entrant[]) {
  const sorted = [...entrants].sort((a, b) => b.points - a.points)
  const ranks = new Map<number, number>()
  for (const [i, { points }] of sorted.entries()) if (!ranks.has(points)) ranks.set(points, i + 1)
  const rowAt = (index: number) => {
    const { id, name, points } = sorted.at(index) ?? assert.fail()
    return { rank: ranks.get(points), player: id, name, value: [points] }
  }
  const get = (query: string) => ask(`${url}${LEADERBOARDS_PATH}/${POINTS_BOARD.key}?${query}`)
  const withOwn = (index: number) => get(`player=${sorted.at(index)?.id}`)
  const { position } = standingOf(sorted.at(-1 - DEFAULT_PAGE_ROWS) ?? assert.fail())
  const lastPage = () => get(`after=${position}`)
  const anyone = (round: number) => Math.floor(((round * 0.618) % 1) * sorted.length)

  async function expectRows(reply: Promise<string>, from: number, own?: number) {
    const page = v.parse(PageSchema, await reply)
    const indexes = Array.from({ length: DEFAULT_PAGE_ROWS }, (_, i) => from + i)
    // Nothing changes meanwhile, so even an approximate rank must be right.
    assert.deepEqual(
      [...page.rows, page.own ?? []]
        .flat()
        .map(({ rank, player, name, value }) => ({ rank, player, name, value })),
      [...indexes, own ?? []].flat().map(rowAt),
    )
  }

  return {
    bottom: () => withOwn(-1),
    anyone: (round: number) => withOwn(anyone(round)),
    lastPage,
    async check() {
      await expectRows(withOwn(-1), 0, -1)
      await expectRows(lastPage(), -DEFAULT_PAGE_ROWS)
      for (let i = 0; i < 20; i++) await expectRows(withOwn(anyone(i)), 0, anyone(i))
    },
  }
}

const [fewEntrants, manyEntrants] = [entrantsOf(FEW), entrantsOf(MANY)]

await onEachStore(async (store) => {
  const [small, large] = [await serve(store, fewEntrants), await serve(store, manyEntrants)]
  try {
    const [few, many] = [requestsOf(small, fewEntrants), requestsOf(large, manyEntrants)]
    const start = performance.now()
    await many.bottom()
    const firstMs = performance.now() - start

    printHeading(`${store.title}, milliseconds by players`, `${FEW}`, `${MANY}`)
    for (const [label, request] of [
      ["Top page and the bottom player's rank", 'bottom'],
      ["Top page and any player's rank", 'anyone'],
      ['Last page', 'lastPage'],
    ] as const) {
      printRatio(label, await timeByTurns(ROUNDS, few[request], many[request]), 'at most', TARGET)
    }
    await Promise.all([few.check(), many.check()])
    console.log(`The first request, which waits for a survey, took ${firstMs.toFixed(0)} ms.`)
    console.log('Every row and rank that was checked is right.')
  } finally {
    await Promise.all([small.dispose(), large.dispose()])
  }
})
