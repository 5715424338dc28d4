import * as oauth from 'oauth4webapi'
import * as v from 'valibot'
import type { SignInEnd } from '#shared/protocol/moving.ts'

const TIMEOUT_MS = 10_000

export interface GithubSettings {
  clientId: string
  clientSecret: string
  linkSecret: string
  /** With no slash at the end. */
  url: string
  apiUrl: string
}

/** What the browser that began a sign-in must bring back. */
export const AttemptSchema = v.object({
  state: v.string(),
  verifier: v.string(),
  redirectUri: v.string(),
})
type Attempt = v.InferOutput<typeof AttemptSchema>

const UserSchema = v.object({ id: v.pipe(v.number(), v.safeInteger()), login: v.string() })
const TokenErrorSchema = v.object({ error: v.string() })

/** The message may be logged, so it names the kind of failure and quotes nothing else. */
export class SignInFailed extends Error {
  readonly end: SignInEnd

  constructor(end: SignInEnd, cause: string) {
    super(/^[\w ]{1,60}$/.test(cause) ? cause : 'an unknown error')
    this.end = end
  }
}

/** GitHub's web application flow, used only to learn who the user is. */
export function githubClient({ clientId, clientSecret, url, apiUrl }: GithubSettings) {
  const issuer = `${url}/login/oauth`
  const server = { issuer, token_endpoint: `${issuer}/access_token` }
  const client = { client_id: clientId }
  const options = {
    signal: () => AbortSignal.timeout(TIMEOUT_MS),
    // oxlint-disable-next-line typescript/no-deprecated -- the settings allow HTTP only on localhost
    [oauth.allowInsecureRequests]: true,
  }

  async function begin(redirectUri: string): Promise<{ attempt: Attempt; url: string }> {
    const state = oauth.generateRandomState()
    const verifier = oauth.generateRandomCodeVerifier()
    const query = new URLSearchParams({
      client_id: clientId,
      redirect_uri: redirectUri,
      state,
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      // On a shared device, GitHub may still have the last user signed in.
      prompt: 'select_account',
    })
    return { attempt: { state, verifier, redirectUri }, url: `${issuer}/authorize?${query}` }
  }

  async function fetchToken({ state, verifier, redirectUri }: Attempt, query: URLSearchParams) {
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      oauth.ClientSecretPost(clientSecret),
      oauth.validateAuthResponse(server, client, query, state),
      redirectUri,
      verifier,
      options,
    )
    // GitHub reports a refused code with status 200, where the library expects 400.
    const body: unknown = await response.clone().json()
    if (v.is(TokenErrorSchema, body)) throw new SignInFailed('failed', body.error)
    return (await oauth.processAuthorizationCodeResponse(server, client, response)).access_token
  }

  async function fetchUser(token: string) {
    const headers = new Headers({ Accept: 'application/vnd.github+json' })
    const user = new URL(`${apiUrl}/user`)
    const response = await oauth.protectedResourceRequest(
      token,
      'GET',
      user,
      headers,
      null,
      options,
    )
    if (!response.ok) throw new SignInFailed('failed', `status ${response.status} for the user`)
    return v.parse(UserSchema, await response.json())
  }

  /** Who signed in, from the query that GitHub sent the browser back with. Throws `SignInFailed`. */
  async function finish(attempt: Attempt, query: URLSearchParams) {
    if (query.get('state') !== attempt.state) throw new SignInFailed('wrong-state', 'wrong state')
    try {
      return await fetchUser(await fetchToken(attempt, query))
    } catch (error) {
      throw asFailure(error)
    }
  }

  return { begin, finish }
}

function asFailure(error: unknown): SignInFailed {
  if (error instanceof SignInFailed) return error
  if (error instanceof oauth.AuthorizationResponseError) {
    return new SignInFailed(error.error === 'access_denied' ? 'denied' : 'failed', error.error)
  }
  return new SignInFailed('failed', error instanceof Error ? error.name : '')
}
