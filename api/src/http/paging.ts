import * as v from 'valibot'
import { DEFAULT_PAGE_ROWS } from '#shared/protocol/leaderboard.ts'
import { LIMITS } from '#shared/protocol/limits.ts'

const BAD_LIMIT = `Expected a whole number from 1 to ${LIMITS.rowsPerPage}`

/** The parameters `after` and `limit`, for a list whose positions match the pattern. */
export function pagingEntries(position: RegExp) {
  return {
    after: v.optional(
      v.pipe(v.string(), v.regex(position, 'Expected the "next" of an earlier page')),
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
  }
}
