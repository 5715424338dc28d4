import { pino } from 'pino'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { PLAYER_PATH } from '#shared/protocol/deletion.ts'
import { GITHUB_PATH, GithubAccountSchema, SignInReplySchema } from '#shared/protocol/moving.ts'
import { testPlayer } from '#shared/testing/recordings.ts'
import { inProcess, parseReply, refusalOf } from '../../testing/api-client.ts'
import { startGithubStandIn, type GithubStandIn } from '../../testing/github-stand-in.ts'
import { describeOnEachStore } from '../../testing/stores.ts'
import { readSettings } from '../process/settings.ts'
import type { Store } from '../store/store.ts'

const ORIGIN = 'https://arcade.example'
const [ada, bo] = [testPlayer('Ada'), testPlayer('Bo')]

let standIn: GithubStandIn
beforeEach(async () => {
  standIn = await startGithubStandIn()
})
afterEach(() => standIn.close())

/** A browser with its own cookies, and a server in process. */
function browser(store: Store, env: Record<string, string> = {}) {
  const clock = { now: 0 }
  const logged: string[] = []
  const api = inProcess(store, {
    github: readSettings({ ...standIn.env, ...env }).github,
    logger: pino({}, { write: (line) => void logged.push(line) }),
    now: () => clock.now,
  })
  const cookies = new Map<string, string>()

  async function send(method: string, path: string, body?: unknown, key = '') {
    const headers = { Cookie: [...cookies.values()].join('; '), Authorization: `Bearer ${key}` }
    const reply = await api.send(GITHUB_PATH + path, {
      method,
      headers,
      body: JSON.stringify(body),
    })
    for (const cookie of reply.headers.getSetCookie()) {
      cookies.set(cookie.replace(/=.*/, ''), cookie.replace(/;.*/, ''))
    }
    return reply
  }

  const start = (player: string | null = null) =>
    send('POST', '/sign-in', { origin: ORIGIN, player })
  const begin = async (player?: string) =>
    (await parseReply(SignInReplySchema, await start(player))).url
  const comeBack = async (url: string) =>
    (await send('GET', url.replace(ORIGIN + GITHUB_PATH, ''))).headers.get('Location')

  return {
    api,
    clock,
    logged,
    send,
    start,
    begin,
    comeBack,
    signIn: async (player?: string) => comeBack(standIn.answer(await begin(player))),
    account: async () => parseReply(GithubAccountSchema, await send('GET', '/account')),
    link: ({ key, name }: typeof ada, replacing?: string) =>
      send('PUT', '/link', { name, madeIn: 'ABCDEF', replacing }, key),
  }
}

type Browser = ReturnType<typeof browser>

const MISHAPS: [string, string, (user: Browser, url: string, store: Store) => Promise<unknown>][] =
  [
    ['is denied', 'denied', (user, url) => user.comeBack(standIn.answer(url, 'access_denied'))],
    [
      'is for a suspended app',
      'failed',
      (user, url) => user.comeBack(standIn.answer(url, 'application_suspended')),
    ],
    [
      'has a bad code',
      'failed',
      (user, url) => user.comeBack(standIn.answer(url).replace('code=', 'code=x')),
    ],
    [
      'has another state',
      'wrong-state',
      (user, url) => user.comeBack(standIn.answer(url).replace('state=', 'state=x')),
    ],
    [
      'ends in another browser',
      'wrong-state',
      (_, url, store) => browser(store).comeBack(standIn.answer(url)),
    ],
    [
      'takes ten minutes',
      'wrong-state',
      (user, url) => {
        user.clock.now += 600_000
        return user.comeBack(standIn.answer(url))
      },
    ],
    [
      'finds the API down',
      'failed',
      (user, url) => {
        standIn.state.apiDown = true
        return user.comeBack(standIn.answer(url))
      },
    ],
  ]

describeOnEachStore('GitHub sign-in', (open) => {
  it('links a player, and gives them to that account alone, whatever its login', async () => {
    const store = open()
    const [old, fresh] = [browser(store), browser(store)]
    expect(await old.signIn(ada.id)).toBe('/me#github=signed-in')
    expect(await old.account()).toEqual({ login: 'first-account', beganBy: ada.id, link: null })
    await old.link(ada)
    expect(JSON.stringify(await store.findGithubLink('1001'))).not.toContain(ada.key)

    standIn.state.user = { id: 1001, login: 'renamed' }
    await fresh.signIn()
    const traveller = { key: ada.key, name: 'Ada', madeIn: 'ABCDEF' }
    expect((await fresh.account()).link).toEqual({ player: ada.id, traveller })
    await fresh.send('DELETE', '/session')
    expect(await refusalOf(fresh.send('GET', '/account'))).toMatchObject({ code: 'not-signed-in' })

    standIn.state.user = { id: 1002, login: 'first-account' }
    await fresh.signIn()
    expect((await fresh.account()).link).toBeNull()
  })

  it('asks for no scope, and keeps the attempt in a cookie that scripts cannot read', async () => {
    const reply = await browser(open()).start()
    expect(reply.headers.getSetCookie().at(-1)).toMatch(/HttpOnly; Secure; SameSite=Lax/)
    const asked = new URL((await parseReply(SignInReplySchema, reply)).url).searchParams
    expect([asked.get('scope'), asked.get('code_challenge_method')]).toEqual([null, 'S256'])
  })

  it('replaces a link only when told whose it is', async () => {
    const user = browser(open())
    await user.signIn()
    await user.link(ada)
    expect(await refusalOf(user.link(bo))).toMatchObject({ status: 409, code: 'already-linked' })
    expect((await user.account()).link?.player).toBe(ada.id)
    expect((await user.link(bo, ada.id)).status).toBe(200)
    expect((await user.link(bo, ada.id)).status).toBe(200)
    expect((await user.account()).link?.traveller?.key).toBe(bo.key)
  })

  it.each(MISHAPS)('links nothing when it %s', async (_, end, finish) => {
    const store = open()
    const user = browser(store)
    expect(await finish(user, await user.begin(ada.id), store)).toBe(`/me#github=${end}`)
    expect(await refusalOf(user.link(ada))).toMatchObject({ code: 'not-signed-in' })
    expect(await store.findGithubLink('1001')).toBeNull()
  })

  it('logs the error that GitHub sends with status 200, and no secret', async () => {
    const user = browser(open(), { GITHUB_CLIENT_SECRET: 'mistaken' })
    expect(await user.signIn()).toBe('/me#github=failed')
    expect(user.logged).toEqual([expect.stringContaining('incorrect_client_credentials')])
    expect(user.logged.join()).not.toContain('mistaken')
  })

  it('cannot read a link under a new secret until the player links again', async () => {
    const store = open()
    const [before, after] = [browser(store), browser(store, { LINK_SECRET: 'y'.repeat(32) })]
    await Promise.all([before.signIn(), after.signIn()])
    await before.link(ada)
    expect((await after.account()).link).toEqual({ player: ada.id, traveller: null })
    await after.link(ada)
    expect((await after.account()).link?.traveller?.key).toBe(ada.key)
  })

  it('forgets a deleted player, and does not link them again', async () => {
    const user = browser(open())
    const { api } = user
    await user.signIn()
    await user.link(ada)
    await api.send(PLAYER_PATH, {
      method: 'DELETE',
      headers: { Authorization: `Bearer ${ada.key}` },
    })
    expect(await refusalOf(user.link(ada))).toMatchObject({ status: 410 })
    expect((await user.account()).link).toBeNull()
  })

  it('is not offered without its settings', async () => {
    const { send } = inProcess(open())
    expect(await (await send(GITHUB_PATH)).json()).toEqual({ offered: false })
    expect((await send(`${GITHUB_PATH}/callback`)).status).toBe(404)
  })
})
