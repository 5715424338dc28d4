import { randomBytes } from 'node:crypto'
import { Hono } from 'hono'
import { compress } from 'hono/compress'
import { pino, type Logger } from 'pino'
import type { Rules } from '#shared/engine/rules.ts'
import { LEADERBOARDS_PATH } from '#shared/protocol/leaderboard.ts'
import { LIMITS } from '#shared/protocol/limits.ts'
import { OPERATOR_PATH } from '#shared/protocol/operator.ts'
import { SYNC_PATH } from '#shared/protocol/sync.ts'
import { allowOnly, answerErrors, Refusal } from './http/errors.ts'
import { limitRate, type Rates } from './http/rate-limit.ts'
import { securityHeaders } from './http/security-headers.ts'
import { webAppRoutes } from './http/web-app.ts'
import { leaderboardRoutes } from './leaderboards/routes.ts'
import { operatorRoutes } from './operator/routes.ts'
import type { Store } from './store/store.ts'
import { syncRoutes } from './sync/routes.ts'

export interface AppOptions {
  store: Store
  games: readonly Rules[]
  /** The built app. Without it, only `/api` is served. */
  webDir?: string
  /** Without it, the dashboard is off. */
  operatorToken?: string
  trustedProxyHops?: number
  rates?: Rates
  logger?: Logger
  newStamp?: () => string
}

const HEALTH_PATH = '/api/health'

export function createApp({
  store,
  games,
  webDir,
  operatorToken,
  trustedProxyHops = 0,
  rates = LIMITS,
  logger = pino({ enabled: false }),
  newStamp = () => randomBytes(12).toString('hex'),
}: AppOptions): Hono {
  const app = new Hono()
  app.onError(answerErrors(logger))
  app.use(securityHeaders, compress())

  app.use('/api/*', limitRate(rates, trustedProxyHops), (c, next) => {
    c.header('Cache-Control', 'no-store')
    return next()
  })
  app.route(SYNC_PATH, syncRoutes({ store, games, newStamp }))
  app.route(LEADERBOARDS_PATH, leaderboardRoutes(store, games))
  app.route(OPERATOR_PATH, operatorRoutes(store, operatorToken, trustedProxyHops))
  app.get(HEALTH_PATH, async (c) => {
    await store.ping()
    return c.json({ status: 'ok' })
  })
  app.all(HEALTH_PATH, allowOnly('GET'))
  app.all('/api/*', notFound)

  if (webDir) app.route('/', webAppRoutes(webDir))
  app.all('*', notFound)
  return app
}

function notFound(): never {
  throw new Refusal(404, 'not-found', 'There is nothing at this address')
}
