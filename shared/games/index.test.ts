import { readdirSync, readFileSync } from 'node:fs'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { judge } from '../engine/judge.ts'
import type { Rules } from '../engine/rules.ts'
import { LIMITS } from '../protocol/limits.ts'
import { AcceptedRecordingSchema } from '../protocol/recording.ts'
import { findBoard } from '../standings/boards.ts'
import { GAMES } from './index.ts'

const FIXTURES = new URL('fixtures/', import.meta.url)

const FixtureSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ name: v.string(), recording: AcceptedRecordingSchema, summary: v.unknown() })),
  v.nonEmpty(),
)

const files = readdirSync(FIXTURES).filter((file) => file.endsWith('.json'))

function fileOf({ game, version }: Pick<Rules, 'game' | 'version'>): string {
  return `${game}.v${version}.json`
}

test('every listed game has stored recordings, and no game with any has left the list', () => {
  expect(GAMES.map(fileOf).sort()).toEqual([...files].sort())
})

test.each(GAMES)('$game version $version allows no more moves than a sync does', (rules) => {
  expect(rules.maxMoves).toBeLessThanOrEqual(LIMITS.movesPerRecording)
})

test('games that share a board fold it the same way', () => {
  const boards = GAMES.flatMap((rules) => rules.boards)
  expect(boards.map(({ key }) => findBoard(GAMES, key)?.fold)).toEqual(
    boards.map(({ fold }) => fold),
  )
})

// A failure here means that released rules have changed. Add a version; never edit a fixture.
describe.each(files)('%s', (file) => {
  const stored = v.parse(FixtureSchema, readFileSync(new URL(file, FIXTURES), 'utf8'))

  test.each(stored)('$name replays as it did when released', ({ recording, summary }) => {
    expect(fileOf(recording)).toBe(file)
    const judgement = judge(GAMES, recording.player, recording)
    expect(judgement).toEqual({ verdict: 'legal', recording, summary })
  })
})
