import { Hono } from 'hono'
import * as v from 'valibot'
import type { Rules } from '#shared/engine/rules.ts'
import { IdSchema } from '#shared/protocol/fields.ts'
import { DEFAULT_PAGE_ROWS } from '#shared/protocol/leaderboard.ts'
import { LIMITS } from '#shared/protocol/limits.ts'
import { findBoard } from '#shared/standings/boards.ts'
import { allowOnly, Refusal } from '../http/errors.ts'
import { parseInput } from '../http/input.ts'
import { POSITION_PATTERN } from '../standings/position.ts'
import type { Store } from '../store/store.ts'
import { readPage } from './read-page.ts'

const BAD_LIMIT = `Expected a whole number from 1 to ${LIMITS.rowsPerPage}`

const QuerySchema = v.object({
  after: v.optional(
    v.pipe(v.string(), v.regex(POSITION_PATTERN, 'Expected the "next" of an earlier page')),
  ),
  limit: v.optional(
    v.pipe(
      v.string(),
      v.digits(BAD_LIMIT),
      v.transform(Number),
      v.minValue(1, BAD_LIMIT),
      v.maxValue(LIMITS.rowsPerPage, BAD_LIMIT),
    ),
    String(DEFAULT_PAGE_ROWS),
  ),
  player: v.optional(IdSchema),
})

export function leaderboardRoutes(store: Store, games: readonly Rules[]) {
  return new Hono()
    .get('/:key', async (c) => {
      const board = findBoard(games, c.req.param('key'))
      if (!board) throw new Refusal(404, 'unknown-board', 'This server has no such leaderboard')
      return c.json(await readPage(store, board, parseInput(QuerySchema, c.req.query())))
    })
    .all('/:key', allowOnly('GET'))
}
