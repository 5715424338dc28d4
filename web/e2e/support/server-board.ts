import { expect } from '@playwright/test'
import * as v from 'valibot'
import { POINTS_BOARD } from '#shared/games/number-sort/rules.ts'
import { LeaderboardPageSchema, LEADERBOARDS_PATH } from '#shared/protocol/leaderboard.ts'
import type { ServerProcess } from '../../../api/testing/server-process.ts'

/** Expects exactly these names and Number Sort points on the server, whatever a device shows. */
export async function expectOnServer(server: ServerProcess, rows: [name: string, score: number][]) {
  const read = async () => {
    const reply = await fetch(`${server.url}${LEADERBOARDS_PATH}/${POINTS_BOARD.key}`)
    const board = v.parse(LeaderboardPageSchema, await reply.json())
    return board.rows.map(({ name, value }) => [name, ...value])
  }
  await expect.poll(read).toEqual(rows)
}
