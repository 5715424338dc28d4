import { createHash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { html } from 'hono/html'

const CLIENT = { id: 'stand-in-client', secret: 'stand-in-secret' }

export type GithubStandIn = Awaited<ReturnType<typeof startGithubStandIn>>

/** The three endpoints of GitHub's web application flow, as its documentation describes them. */
export async function startGithubStandIn() {
  const grants = new Map<string, { asked: URLSearchParams; user: typeof state.user }>()
  const tokens = new Map<string, typeof state.user>()
  const state = { user: { id: 1001, login: 'first-account' }, apiDown: false }

  /** Where the browser is sent once the user has answered: with a code, or else with the error. */
  function answer(authorizeUrl: string, error?: string): string {
    const asked = new URL(authorizeUrl).searchParams
    const code = randomUUID()
    if (!error) grants.set(code, { asked, user: state.user })
    const query = new URLSearchParams(error ? { error } : { code })
    query.set('state', asked.get('state') ?? '')
    query.set('iss', `${url}/login/oauth`)
    return `${asked.get('redirect_uri')}?${query}`
  }

  function exchange(form: URLSearchParams): Record<string, string> {
    if (form.get('client_id') !== CLIENT.id || form.get('client_secret') !== CLIENT.secret) {
      return { error: 'incorrect_client_credentials' }
    }
    const code = form.get('code') ?? ''
    const grant = grants.get(code)
    grants.delete(code)
    const hash = createHash('sha256').update(form.get('code_verifier') ?? '')
    if (grant?.asked.get('code_challenge') !== hash.digest('base64url')) {
      return { error: 'bad_verification_code' }
    }
    if (grant.asked.get('redirect_uri') !== form.get('redirect_uri')) {
      return { error: 'redirect_uri_mismatch' }
    }
    const token = `gho_${randomUUID()}`
    tokens.set(token, grant.user)
    return { access_token: token, scope: '', token_type: 'bearer' }
  }

  const app = new Hono()
    .get('/login/oauth/authorize', (c) =>
      c.html(
        html`<a href="${answer(c.req.url)}">Authorize</a>
          <a href="${answer(c.req.url, 'access_denied')}">Cancel</a>`,
      ),
    )
    // Errors too have status 200, and JSON is given only when asked for.
    .post('/login/oauth/access_token', async (c) => {
      const reply = exchange(new URLSearchParams(await c.req.text()))
      const wantsJson = c.req.header('Accept') === 'application/json'
      return wantsJson ? c.json(reply) : c.text(String(new URLSearchParams(reply)))
    })
    .get('/api/v3/user', (c) => {
      if (state.apiDown) return c.text('Unavailable', 503)
      if (!c.req.header('User-Agent')) return c.text('A User-Agent is required', 403)
      const user = tokens.get(c.req.header('Authorization')?.replace('Bearer ', '') ?? '')
      return user ? c.json(user) : c.json({ message: 'Bad credentials' }, 401)
    })

  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false })
  const server = createServer((request, response) => void listener(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const address = server.address()
  if (typeof address !== 'object' || !address) throw new Error('The stand-in has no port')
  // The app is on 127.0.0.1, so this name makes the stand-in another site, as GitHub is.
  const url = `http://localhost:${address.port}`

  return {
    state,
    answer,
    /** Settings that point a server at the stand-in. */
    env: {
      GITHUB_CLIENT_ID: CLIENT.id,
      GITHUB_CLIENT_SECRET: CLIENT.secret,
      LINK_SECRET: 'a secret for tests, and long enough',
      GITHUB_OAUTH_URL: url,
    },
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
