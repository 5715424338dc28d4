import * as v from 'valibot'
import { expect, test } from 'vitest'
import { countUpRecording } from '../testing/count-up.ts'
import { LIMITS } from './limits.ts'
import { SyncReplySchema, SyncRequestSchema } from './sync.ts'

const player = { id: 'b'.repeat(32), name: 'Ada' }
const reply = { player, verdicts: [], rewound: false, head: null, entries: [], pulled: 0 }

test('a request passes with malformed recordings and unknown fields in it', () => {
  const request = v.parse(SyncRequestSchema, { player, recordings: [null], future: 1 })
  expect(request).toEqual({ player, recordings: [null], head: null, pulled: 0 })
})

test('a request holds a full batch and no more', () => {
  const holds = (length: number) =>
    v.is(SyncRequestSchema, { player, recordings: Array.from({ length }) })
  expect(holds(LIMITS.recordingsPerPush)).toBe(true)
  expect(holds(LIMITS.recordingsPerPush + 1)).toBe(false)
})

test('an unknown verdict is taken for later', () => {
  const { verdicts } = v.parse(SyncReplySchema, {
    ...reply,
    verdicts: [{ id: 'a', verdict: 'held' }],
  })
  expect(verdicts).toEqual([{ id: 'a', verdict: 'later' }])
})

test("a later release's game is pulled whole", () => {
  const recording = { ...countUpRecording(1), origin: { kind: 'cup', round: 2 }, team: 'red' }
  const scores = [{ key: 'cup', fold: 'mean', value: [1] }]
  const summary = { outcome: 'drawn', hinted: false, durationMs: 1, rank: [], detail: {}, scores }
  const entries = [{ number: 1, recording, summary }]
  expect(v.parse(SyncReplySchema, { ...reply, entries }).entries).toEqual(entries)
})

test.each(['<html>Sign in</html>', {}, { ok: true }, null])('%j is no reply', (body) => {
  expect(v.is(SyncReplySchema, body)).toBe(false)
})
