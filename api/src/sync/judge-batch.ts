import * as v from 'valibot'
import { judge, type Judgement } from '#shared/engine/judge.ts'
import type { Rules } from '#shared/engine/rules.ts'
import { LIMITS } from '#shared/protocol/limits.ts'
import type { Verdict } from '#shared/protocol/sync.ts'
import type { LogEntry } from '../store/log.ts'

/** A legal recording that has no place in the log yet. */
export type Accepted = Pick<LogEntry, 'id' | 'recording' | 'summary'>

/** Looser than a real id, so that a device can tell which game a malformed id belongs to. */
const IdentifiedSchema = v.object({ id: v.pipe(v.string(), v.maxLength(64)) })

/** The verdicts hold once `accepted` is in the log. It has the first legal recording of each id. */
export function judgeBatch(games: readonly Rules[], player: string, inputs: unknown[]) {
  const accepted = new Map<string, Accepted>()

  const verdicts = inputs.map((input): Verdict => {
    const judgement = judgeOne(games, player, input)
    if (judgement.verdict !== 'legal') {
      return { id: v.is(IdentifiedSchema, input) ? input.id : null, ...judgement }
    }
    const { recording, summary } = judgement
    const { id } = recording
    if (!accepted.has(id)) accepted.set(id, { id, recording: JSON.stringify(recording), summary })
    return { id, verdict: 'stored' }
  })
  return { verdicts, accepted: [...accepted.values()] }
}

function judgeOne(games: readonly Rules[], player: string, input: unknown): Judgement {
  if (Buffer.byteLength(JSON.stringify(input)) > LIMITS.recordingBytes) {
    return { verdict: 'rejected', reason: `The game is larger than ${LIMITS.recordingBytes} bytes` }
  }
  return judge(games, player, input)
}
