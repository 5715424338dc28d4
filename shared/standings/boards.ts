import type { Board, Detail, Fold, Rules } from '../engine/rules.ts'
import type { Summary } from '../protocol/recording.ts'
import { isFold, type Tally } from './fold.ts'
import { scopesOf, WORLD } from './placement.ts'

/** A score addressed to a board by its id, which is the board's scope and key. */
export interface Contribution extends Tally {
  board: string
  fold: Fold
}

export function worldBoardId(key: string): string {
  return `${WORLD}/${key}`
}

export function findBoard(games: readonly Rules[], key: string): Board | undefined {
  return games.flatMap((rules) => rules.boards).find((board) => board.key === key)
}

/** Where a finished game counts. Folds that only a later release knows are passed over. */
export function contributionsOf(summary: Summary): Contribution[] {
  const scored = scopesOf(summary).flatMap((scope) =>
    summary.scores.flatMap(({ key, fold, ...tally }) =>
      isFold(fold) ? [{ board: `${scope}/${key}`, fold, ...tally }] : [],
    ),
  )
  return [...scored, ...contestEntry(summary)]
}

/** Wins go by their rank. Every other game shares the last place, and still uses up the attempt. */
function contestEntry({
  contest,
  outcome,
  hinted,
  rank,
  detail,
  durationMs,
}: Summary): Contribution[] {
  if (!contest) return []
  const value = outcome === 'won' && !hinted ? [0, ...rank] : [1]
  const arrival: Detail =
    contest.at === undefined ? {} : { arrivedAt: contest.at, late: Number(!!contest.late) }
  return [
    { board: contest.board, fold: 'first', value, detail: { ...detail, durationMs, ...arrival } },
  ]
}

/** Whether a tally on the board of a race is a win. */
export function isPlaced({ value }: Tally): boolean {
  return value[0] === 0
}

/** What a player has before any game: 0 on a board of points, and no row on the others. */
export function openingTally({ fold }: Pick<Board, 'fold'>): Tally | undefined {
  return fold === 'sum' ? { value: [0] } : undefined
}
