import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Store } from '../store/store.ts'

/** How many standings of a board sort before a position. */
export type CountAbove = (
  board: string,
  position: string,
) => Promise<{ count: number; exact: boolean }>

export const ROWS_PER_MILESTONE = 1000
/** An older survey is made again in the background, and still used meanwhile. */
export const REFRESH_MS = 60_000
/** An older survey is not used at all, so that a board which is seldom read is never far out. */
export const EXPIRY_MS = 600_000

interface Survey {
  begunAt: number
  /** The positions that had one, two, three… times `rowsPerMilestone` rows above them. */
  milestones: string[]
  /** The step under way, which adds a milestone. Null once the end of the board is reached. */
  step: Promise<void> | null
  refreshing?: boolean
}

/**
 * Counting takes as long as the count is high. So a long board is surveyed now and then for the
 * position of every thousandth row, and a count starts from the nearest of these milestones.
 */
export function counterOf(
  store: Store,
  now: () => number,
  rowsPerMilestone = ROWS_PER_MILESTONE,
): CountAbove {
  const surveys = new Map<string, Survey>()

  function startSurvey(board: string): Survey {
    const survey: Survey = { begunAt: now(), milestones: [], step: null }

    async function findNext(): Promise<void> {
      // SQLite answers without yielding, and other requests must not wait for a whole board.
      await nextTurn()
      const { milestones } = survey
      const next = await store.findPosition(board, milestones.at(-1) ?? '', rowsPerMilestone)
      if (next === null) survey.step = null
      else {
        milestones.push(next)
        takeStep()
      }
    }

    function takeStep() {
      survey.step = findNext()
      survey.step.catch(() => surveys.get(board) === survey && surveys.delete(board))
    }

    takeStep()
    return survey
  }

  async function refresh(board: string, old: Survey): Promise<void> {
    old.refreshing = true
    const survey = startSurvey(board)
    try {
      while (survey.step) await survey.step
      surveys.set(board, survey)
    } catch {
      // The old milestones serve on, and the next request tries again.
      old.refreshing = false
    }
  }

  function surveyOf(board: string): Survey {
    for (const [key, { begunAt }] of surveys) if (now() - begunAt >= EXPIRY_MS) surveys.delete(key)
    const survey = surveys.get(board) ?? startSurvey(board)
    surveys.set(board, survey)
    if (now() - survey.begunAt >= REFRESH_MS && !survey.refreshing) void refresh(board, survey)
    return survey
  }

  return async (board, position) => {
    const survey = surveyOf(board)
    const { milestones } = survey
    while (survey.step && (milestones.at(-1) ?? '') <= position) await survey.step
    const passed = milestonesUpTo(milestones, position)
    const beyond = await store.countStandings(board, milestones[passed - 1] ?? '', position)
    return { count: passed * rowsPerMilestone + beyond, exact: passed === 0 }
  }
}

/** How many of the sorted milestones are at or before the position. */
function milestonesUpTo(milestones: string[], position: string): number {
  let [low, high] = [0, milestones.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((milestones[middle] ?? '') <= position) low = middle + 1
    else high = middle
  }
  return low
}
