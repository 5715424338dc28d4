import type { Board, Fold, Rules } from '../engine/rules.ts'
import type { Summary } from '../protocol/recording.ts'
import { isFold, type Tally } from './fold.ts'

/** A score addressed to a board by its id, which is the board's scope and key. */
export interface Contribution extends Tally {
  board: string
  fold: Fold
}

export function worldBoardId(key: string): string {
  return `world/${key}`
}

export function findBoard(games: readonly Rules[], key: string): Board | undefined {
  return games.flatMap((rules) => rules.boards).find((board) => board.key === key)
}

/** Where a finished game counts. Folds that only a later release knows are passed over. */
export function contributionsOf({ scores }: Summary): Contribution[] {
  return scores.flatMap(({ key, fold, ...tally }) =>
    isFold(fold) ? [{ board: worldBoardId(key), fold, ...tally }] : [],
  )
}

/** What a player has before any game: 0 on a board of points, and no row on the others. */
export function openingTally({ fold }: Board): Tally | undefined {
  return fold === 'sum' ? { value: [0] } : undefined
}
