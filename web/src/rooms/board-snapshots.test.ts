import { expect, test } from 'vitest'
import { POINTS_BOARD } from '#shared/games/number-sort/rules.ts'
import { UNKNOWN_SEASON } from '#shared/standings/placement.ts'
import { wonGame } from '#shared/testing/recordings.ts'
import { takeTurn } from '../storage/players.ts'
import { saveGame } from '../storage/save-game.ts'
import { lastSave, openDatabase } from '../storage/testing/device.ts'
import { placeOf, readRoomBoard } from './board-snapshots.ts'
import type { RoomView } from './roster.ts'
import { CODE, roomWith } from './testing/room-views.ts'

test('a game of no known season counts once, and in the current season alone', async () => {
  const db = openDatabase()
  const { id } = await takeTurn(db, { name: 'Ada', room: CODE })
  const games = [
    { ...wonGame(id, 'easy'), room: { code: CODE, season: UNKNOWN_SEASON } },
    { ...wonGame(id, 'medium'), room: { code: CODE, season: 1 } },
    { ...wonGame(id, 'hard'), room: { code: CODE, season: 2 } },
  ]
  for (const game of games) await saveGame(db, lastSave(game))

  async function points(room: RoomView, season?: number) {
    const { standings } = await readRoomBoard(db, placeOf(room, { board: POINTS_BOARD, season }))
    return standings.flatMap(({ tally }) => tally.value)
  }
  expect(await points({ code: CODE })).toEqual([5])
  expect(await points(roomWith([], { season: 2 }))).toEqual([10, 5])
  expect(await points(roomWith([], { season: 2 }), 1)).toEqual([7])
})
