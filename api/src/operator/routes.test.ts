import { expect, it, onTestFinished, vi } from 'vitest'
import { LEADERBOARDS_PATH } from '#shared/protocol/leaderboard.ts'
import {
  OPERATOR_PLAYERS_PATH as PLAYERS,
  OPERATOR_TOTALS_PATH as TOTALS,
  operatorDrawsPath,
  operatorHiddenPath,
} from '#shared/protocol/operator.ts'
import { testPlayer } from '#shared/testing/recordings.ts'
import { refusalOf } from '../../testing/api-client.ts'
import { TOKEN, withOperator } from '../../testing/operator-client.ts'
import { closedAfterTest } from '../../testing/stores.ts'
import type { AppOptions } from '../app.ts'
import { openSqliteStore } from '../store/sqlite/sqlite-store.ts'
import { WRONG_TOKENS_PER_MINUTE } from './require-token.ts'

const ada = testPlayer()
const HIDE = { method: 'PUT', body: '{"hidden":true}' }
const ROUTES: [string, RequestInit][] = [
  [PLAYERS, {}],
  [TOTALS, {}],
  [operatorDrawsPath(ada.id), {}],
  [operatorHiddenPath(ada.id), HIDE],
]

async function serve(options?: Partial<AppOptions>) {
  const api = withOperator(closedAfterTest(openSqliteStore()), options)
  await api.sync(ada)
  return api
}

it.each(ROUTES)('answers 401 to a missing or wrong token (%#)', async (path, init) => {
  const api = await serve()
  const wrong = ['', TOKEN.slice(0, -1), `${TOKEN}x`, ada.key].map((token) => `Bearer ${token}`)
  for (const headers of [[], ...wrong.map((value) => ({ Authorization: value }))]) {
    const refusal = await refusalOf(api.send(path, { ...init, headers }))
    expect(refusal).toMatchObject({ status: 401, code: 'wrong-token' })
  }
  expect((await api.players()).players).toMatchObject([{ hidden: false }])
})

it.each(ROUTES)('says that the dashboard is off when no token is set (%#)', async (path, init) => {
  const api = await serve({ operatorToken: undefined })
  for (const answer of [api.ask(path, init), api.send(path, init)]) {
    expect(await refusalOf(answer)).toMatchObject({ status: 403, code: 'dashboard-off' })
  }
})

it('shuts one address out of the dashboard for a minute after too many wrong tokens', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const api = await serve({ trustedProxyHops: 1 })
  const status = async (token: string, from = 'school') => {
    const headers = { Authorization: `Bearer ${token}`, 'X-Forwarded-For': from }
    return (await api.send(TOTALS, { headers })).status
  }

  for (let i = 0; i < WRONG_TOKENS_PER_MINUTE; i++) {
    expect([await status(TOKEN), await status('wrong')]).toEqual([200, 401])
  }
  expect([await status(TOKEN), await status('wrong')]).toEqual([429, 429])
  expect(await status(TOKEN, 'home')).toBe(200)
  vi.advanceTimersByTime(60_001)
  expect(await status(TOKEN)).toBe(200)
})

it.each<[string, RequestInit, number, string]>([
  [`${PLAYERS}?limit=101`, {}, 400, 'limit'],
  [`${PLAYERS}?after=x`, {}, 400, 'after'],
  [`${PLAYERS}?search=${'a'.repeat(401)}`, {}, 400, 'search'],
  [`${operatorDrawsPath(ada.id)}?after=x`, {}, 400, 'after'],
  [operatorDrawsPath('Ada'), {}, 400, 'player'],
  [operatorDrawsPath('0'.repeat(32)), {}, 404, 'no such player'],
  [operatorHiddenPath('0'.repeat(32)), HIDE, 404, 'no such player'],
  [operatorHiddenPath(ada.id), { ...HIDE, body: '{"hidden":"yes"}' }, 400, 'hidden'],
  [operatorHiddenPath(ada.id), {}, 405, 'PUT'],
  [TOTALS, HIDE, 405, 'GET'],
  [`${LEADERBOARDS_PATH}/lottery-balance`, {}, 404, 'no such leaderboard'],
])('names the cause of a bad request (%#)', async (path, init, status, cause) => {
  const refusal = await refusalOf((await serve()).ask(path, init))
  expect(refusal.status).toBe(status)
  expect(refusal.message).toContain(cause)
})
