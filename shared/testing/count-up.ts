import * as v from 'valibot'
import { Illegal, type Rules } from '../engine/rules.ts'
import type { Recording } from '../protocol/recording.ts'

interface State {
  seed: string
  left: number
}

/** The least game that uses all of the engine: take steps that add up to the target. */
export const countUp: Rules<{ target: number }, State, number> = {
  game: 'count-up',
  version: 1,
  config: v.object({ target: v.number() }),
  move: v.number(),
  boards: [{ key: 'count-up', fold: 'sum' }],
  maxMoves: 4,
  hints: true,
  timeLimitMs: () => 1000,
  start: ({ target }, seed) => ({ seed, left: target }),
  play: (state, step) =>
    step > state.left ? new Illegal('Too far') : { ...state, left: state.left - step },
  result: ({ left }) =>
    left > 0
      ? null
      : {
          outcome: 'won',
          rank: [],
          detail: {},
          scores: [{ key: 'count-up', fold: 'sum', value: [1] }],
        },
}

/** A game with a target of 10, with a move every 100 ms. */
export function countUpRecording(...moves: unknown[]): Recording {
  return {
    id: 'a'.repeat(32),
    player: 'b'.repeat(32),
    game: countUp.game,
    version: countUp.version,
    config: { target: 10 },
    origin: { kind: 'free' },
    moves: moves.map((move, i) => [100 * (i + 1), move]),
    playedAt: 0,
  }
}
