import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Store } from '../store/store.ts'

/** How many standings of a board sort before a position. */
export type CountAbove = (
  board: string,
  position: string,
) => Promise<{ count: number; exact: boolean }>

export const ROWS_PER_MARK = 1000
/** An older survey is made again in the background, and still used meanwhile. */
export const REFRESH_MS = 60_000
/** An older survey is not used at all, so that a board which is seldom read is never far out. */
export const EXPIRY_MS = 600_000

interface Survey {
  begunAt: number
  /** The positions that had one, two, three… times `rowsPerMark` rows above them. */
  marks: Promise<string[]>
  refreshing?: boolean
}

/**
 * Counting takes as long as the count is high. So a long board is surveyed now and then for the
 * position of every thousandth row, and a count starts from the nearest of these marks.
 */
export function counterOf(
  store: Store,
  now: () => number,
  rowsPerMark = ROWS_PER_MARK,
): CountAbove {
  const surveys = new Map<string, Survey>()

  async function findMarks(board: string): Promise<string[]> {
    const marks: string[] = []
    for (;;) {
      const mark = await store.findPosition(board, marks.at(-1) ?? '', rowsPerMark)
      if (mark === null) return marks
      marks.push(mark)
      // SQLite answers without yielding, and other requests must not wait for a whole board.
      await nextTurn()
    }
  }

  function begin(board: string): Survey {
    const survey = { begunAt: now(), marks: findMarks(board) }
    surveys.set(board, survey)
    survey.marks.catch(() => surveys.delete(board))
    return survey
  }

  async function refresh(board: string, old: Survey): Promise<void> {
    old.refreshing = true
    const survey = { begunAt: now(), marks: findMarks(board) }
    // After a failure the old marks serve on, and the next request tries again.
    await survey.marks.then(
      () => surveys.set(board, survey),
      () => (old.refreshing = false),
    )
  }

  function marksOf(board: string): Promise<string[]> {
    for (const [key, { begunAt }] of surveys) if (now() - begunAt >= EXPIRY_MS) surveys.delete(key)
    const survey = surveys.get(board) ?? begin(board)
    if (now() - survey.begunAt >= REFRESH_MS && !survey.refreshing) void refresh(board, survey)
    return survey.marks
  }

  return async (board, position) => {
    const marks = await marksOf(board)
    const passed = marksUpTo(marks, position)
    const beyond = await store.countStandings(board, marks[passed - 1] ?? '', position)
    return { count: passed * rowsPerMark + beyond, exact: passed === 0 }
  }
}

/** How many of the sorted marks are at or before the position. */
function marksUpTo(marks: string[], position: string): number {
  let [low, high] = [0, marks.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((marks[middle] ?? '') <= position) low = middle + 1
    else high = middle
  }
  return low
}
