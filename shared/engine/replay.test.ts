import { expect, test } from 'vitest'
import { countUp, countUpRecording } from '../testing/count-up.ts'
import { replay } from './replay.ts'
import { Illegal } from './rules.ts'

test('resumes an unfinished game where it stopped', () => {
  expect(replay(countUp, countUpRecording(2, 'hint', 3))).toMatchObject({
    state: { left: 5 },
    moveCount: 3,
    atMs: 300,
    hinted: true,
    result: null,
  })
})

test("deals free play from the recording's id", () => {
  const recording = countUpRecording()
  expect(replay(countUp, recording)).toMatchObject({ state: { seed: recording.id } })
})

test.each([
  ['an illegal move', countUpRecording(2, 9), /^Move 2: Too far$/],
  ['a malformed move', countUpRecording(2, 2, 'jump'), /^Move 3: .*"jump"/],
  ['a move after the end', countUpRecording(10, 'quit'), /^Move 2: The game is already over$/],
  ['a bad config', { ...countUpRecording(), config: { target: '1' } }, /^config\.target: /],
  ['an unknown origin', { ...countUpRecording(), origin: { kind: 'cup' } }, /origin "cup"/],
])('points to %s', (_, recording, reason) => {
  const game = replay(countUp, recording)
  expect(game instanceof Illegal && game.reason).toMatch(reason)
})
