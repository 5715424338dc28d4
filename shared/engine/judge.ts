import * as v from 'valibot'
import { explain } from '../protocol/explain.ts'
import { RecordingSchema, type Recording, type Summary } from '../protocol/recording.ts'
import { isKnownOrigin } from './origin.ts'
import { replay } from './replay.ts'
import { Illegal, type Rules } from './rules.ts'
import { summarise } from './summary.ts'

export type Judgement =
  | { verdict: 'legal'; recording: Recording; summary: Summary }
  | { verdict: 'rejected' | 'later'; reason: string }

export function findRules(
  games: readonly Rules[],
  { game, version }: Pick<Recording, 'game' | 'version'>,
): Rules | undefined {
  return games.find((rules) => rules.game === game && rules.version === version)
}

/** Decides whether untrusted input is a finished, legal game of this player, and scores it. */
export function judge(games: readonly Rules[], player: string, input: unknown): Judgement {
  const parsed = v.safeParse(RecordingSchema, input, { abortEarly: true })
  if (!parsed.success) return rejected(explain(parsed.issues))
  const recording = parsed.output
  if (recording.player !== player) return rejected('The game belongs to another player')

  const rules = findRules(games, recording)
  if (!rules) return later(`${recording.game} version ${recording.version}`)
  if (!isKnownOrigin(recording)) return later(`games of origin ${recording.origin.kind}`)

  const game = replay(rules, recording)
  if (game instanceof Illegal) return rejected(game.reason)
  if (!game.result) return rejected('The game is not finished')
  return { verdict: 'legal', recording, summary: summarise(recording, game.result) }
}

function rejected(reason: string): Judgement {
  return { verdict: 'rejected', reason }
}

function later(unknown: string): Judgement {
  return { verdict: 'later', reason: `This server does not know ${unknown} yet` }
}
