import * as v from 'valibot'
import { judge, type Judgement } from '#shared/engine/judge.ts'
import type { Rules } from '#shared/engine/rules.ts'
import { LIMITS } from '#shared/protocol/limits.ts'
import type { Verdict } from '#shared/protocol/sync.ts'

/** `text` is the recording as the log keeps it. */
export type Legal = Extract<Judgement, { verdict: 'legal' }> & { text: string }

export interface Judged {
  /** One for each input. */
  verdicts: Verdict[]
  /** The first legal recording of each id. */
  legal: Legal[]
}

/** Looser than a real id, so that a device can tell which game a malformed id belongs to. */
const IdentifiedSchema = v.object({ id: v.pipe(v.string(), v.maxLength(64)) })

export function judgeBatch(games: readonly Rules[], player: string, inputs: unknown[]): Judged {
  const legal = new Map<string, Legal>()

  const verdicts = inputs.map((input): Verdict => {
    const judgement = judgeOne(games, player, input)
    if (judgement.verdict !== 'legal') {
      return { id: v.is(IdentifiedSchema, input) ? input.id : null, ...judgement }
    }
    const { id } = judgement.recording
    if (!legal.has(id)) legal.set(id, judgement)
    return { id, verdict: 'stored' }
  })
  return { verdicts, legal: [...legal.values()] }
}

function judgeOne(
  games: readonly Rules[],
  player: string,
  input: unknown,
): Legal | Exclude<Judgement, { verdict: 'legal' }> {
  const judgement = judge(games, player, input)
  const text = JSON.stringify(judgement.verdict === 'legal' ? judgement.recording : input)
  if (Buffer.byteLength(text) > LIMITS.recordingBytes) {
    return { verdict: 'rejected', reason: `The game is larger than ${LIMITS.recordingBytes} bytes` }
  }
  return judgement.verdict === 'legal' ? { text, ...judgement } : judgement
}
