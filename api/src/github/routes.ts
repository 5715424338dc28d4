import { Hono, type Context } from 'hono'
import type { Logger } from 'pino'
import * as v from 'valibot'
import {
  GITHUB_PATH,
  LinkRequestSchema,
  SignInRequestSchema,
  type GithubAccount,
  type SignInEnd,
} from '#shared/protocol/moving.ts'
import { requireKey } from '../http/bearer.ts'
import { allowOnly, Refusal } from '../http/errors.ts'
import { readJson } from '../http/input.ts'
import type { Store } from '../store/store.ts'
import { AttemptSchema, githubClient, SignInFailed, type GithubSettings } from './github-client.ts'
import { githubLinks } from './links.ts'
import { sealedCookie } from './sealed-cookie.ts'

interface GithubContext {
  store: Store
  now: () => number
  logger: Logger
}

const beganBy = v.nullable(v.string())
const BegunSchema = v.object({ ...AttemptSchema.entries, beganBy })
const SignedInSchema = v.object({ account: v.string(), login: v.string(), beganBy })

/** Signing in only proves an account. The app then reads or writes its link, keys in hand. */
export function githubRoutes({ store, now, logger }: GithubContext, settings?: GithubSettings) {
  const routes = new Hono()
    .get('/', (c) => c.json({ offered: settings !== undefined }))
    .all('/', allowOnly('GET'))
  if (!settings) return routes

  const github = githubClient(settings)
  const links = githubLinks(store, settings.linkSecret)
  const begun = sealedCookie('github-begun', BegunSchema, settings.linkSecret, now)
  const signedIn = sealedCookie('github-signed-in', SignedInSchema, settings.linkSecret, now)

  async function finishSignIn(c: Context): Promise<SignInEnd> {
    const attempt = begun.read(c)
    begun.clear(c)
    if (!attempt) return 'wrong-state'
    try {
      const { id, login } = await github.finish(attempt, new URL(c.req.url).searchParams)
      const user = { account: String(id), login, beganBy: attempt.beganBy }
      signedIn.write(c, user, isSecure(attempt.redirectUri))
      return 'signed-in'
    } catch (error) {
      if (!(error instanceof SignInFailed)) throw error
      if (error.end === 'failed') logger.warn(`A GitHub sign-in failed (${error.message})`)
      return error.end
    }
  }

  function requireUser(c: Context) {
    const user = signedIn.read(c)
    if (user) return user
    throw new Refusal(403, 'not-signed-in', 'The GitHub sign-in has run out. Sign in again')
  }

  return routes
    .post('/sign-in', async (c) => {
      const { origin, player } = await readJson(c, SignInRequestSchema)
      // GitHub checks this address against the one registered with it.
      const { attempt, url } = await github.begin(`${origin}${GITHUB_PATH}/callback`)
      signedIn.clear(c)
      begun.write(c, { ...attempt, beganBy: player }, isSecure(origin))
      return c.json({ url })
    })
    .all('/sign-in', allowOnly('POST'))

    .get('/callback', async (c) => c.redirect(`/me#github=${await finishSignIn(c)}`, 303))
    .all('/callback', allowOnly('GET'))

    .get('/account', async (c) => {
      const { account, ...user } = requireUser(c)
      return c.json({ ...user, link: await links.find(account) } satisfies GithubAccount)
    })
    .all('/account', allowOnly('GET'))

    .put('/link', async (c) => {
      const { account } = requireUser(c)
      const key = requireKey(c)
      const { replacing, ...departure } = await readJson(c, LinkRequestSchema)
      await links.save(account, { ...departure, key }, replacing)
      return c.json({})
    })
    .all('/link', allowOnly('PUT'))

    .delete('/session', (c) => {
      signedIn.clear(c)
      return c.json({})
    })
    .all('/session', allowOnly('DELETE'))
}

function isSecure(url: string): boolean {
  return url.startsWith('https:')
}
