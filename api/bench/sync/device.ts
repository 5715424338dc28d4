// oxlint-disable no-restricted-imports -- It makes its players as tests do.
import assert from 'node:assert/strict'
import * as v from 'valibot'
import { judge } from '#shared/engine/judge.ts'
import { GAMES } from '#shared/games/index.ts'
import { LeaderboardPageSchema, LEADERBOARDS_PATH } from '#shared/protocol/leaderboard.ts'
import { SYNC_PATH, SyncReplySchema, type Head } from '#shared/protocol/sync.ts'
import { contributionsOf, findBoard } from '#shared/standings/boards.ts'
import { foldScore, type Tally } from '#shared/standings/fold.ts'
import { testPlayer } from '#shared/testing/recordings.ts'
import { ask } from '../servers/http-client.ts'
import { gamesOf } from './mix.ts'

export type Device = ReturnType<typeof deviceWith>

const ReplySchema = v.pipe(v.string(), v.parseJson(), SyncReplySchema)
const HeadSchema = v.pipe(v.string(), v.parseJson(), v.pick(SyncReplySchema, ['head']))
const PageSchema = v.pipe(v.string(), v.parseJson(), LeaderboardPageSchema)

/** One player's device, with so many games already played and written as JSON. */
export function deviceWith(count: number, index: number) {
  const { key, ...player } = testPlayer(`Player ${index}`)
  const games = gamesOf(player.id, count, index)
  const texts = games.map((game) => JSON.stringify(game))
  // An address of its own, so that the rate limits are counted and never reached.
  const headers = { Authorization: `Bearer ${key}`, 'X-Forwarded-For': `device ${index}` }
  const replies: string[] = []
  let head: Head | null = null

  function send(url: string, size: number): Promise<string> {
    const pulled = head?.number ?? 0
    const fields = JSON.stringify({ player, head, pulled }).slice(1)
    const batch = texts.slice(pulled, pulled + size).join()
    return ask(url + SYNC_PATH, headers, `{"recordings":[${batch}],${fields}`)
  }

  return {
    /** Sends the next games, and keeps them for the real server. */
    send,

    async sync(url: string, size: number) {
      const reply = await send(url, size)
      replies.push(reply)
      head = v.parse(HeadSchema, reply).head
    },

    /** Checks every verdict and standing against its own replay, and gives its number of draws. */
    async audit(url: string): Promise<number> {
      const sent = games.slice(0, head?.number)
      assert.deepEqual(
        replies.flatMap((reply) => v.parse(ReplySchema, reply).verdicts),
        sent.map(({ id }) => ({ id, verdict: 'stored' })),
      )
      const tallies = new Map<string, Tally>()
      for (const game of sent) {
        const judged = judge(GAMES, player.id, game)
        assert(judged.verdict === 'legal')
        for (const { board, fold, ...score } of contributionsOf(judged.summary)) {
          tallies.set(board, foldScore(fold, tallies.get(board), score))
        }
      }
      for (const [id, { value }] of tallies) {
        const board = findBoard(GAMES, id.replace(/.*\//, ''))
        if (!board) continue
        const path = `${LEADERBOARDS_PATH}/${board.key}?limit=1&player=${player.id}`
        assert.deepEqual(v.parse(PageSchema, await ask(url + path)).own?.value, value)
      }
      return sent.filter(({ game }) => game === 'lottery').length
    },
  }
}
