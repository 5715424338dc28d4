import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { pino } from 'pino'
import { describe, expect, it } from 'vitest'
import { testPlayer } from '#shared/testing/recordings.ts'
import { inProcess, refusalOf } from '../testing/api-client.ts'
import { scratchFolder } from '../testing/scratch-folder.ts'
import { closedAfterTest, intercept } from '../testing/stores.ts'
import { openSqliteStore } from './store/sqlite/sqlite-store.ts'

const SHELL = '<!doctype html><title>Pocket Arcade</title>'
const SCRIPT = 'console.log(1)\n'.repeat(200)
const HASHED = '/assets/index-B_x3-9aZ.js'

function serve() {
  const folder = scratchFolder()
  const webDir = join(folder, 'dist')
  mkdirSync(join(webDir, 'assets'), { recursive: true })
  writeFileSync(join(folder, 'outside.txt'), 'private')
  writeFileSync(join(webDir, 'index.html'), SHELL)
  for (const file of [
    HASHED,
    'sw.js',
    'manifest.webmanifest',
    'icon-maskable.png',
    'assets/a.js',
  ]) {
    writeFileSync(join(webDir, file), SCRIPT)
  }
  return inProcess(closedAfterTest(openSqliteStore()), { webDir }).send
}

function logged() {
  const lines: string[] = []
  return { lines, logger: pino({}, { write: (line) => void lines.push(line) }) }
}

describe('the built app', () => {
  it.each([
    ['/', 'text/html', 'no-cache'],
    ['/index.html', 'text/html', 'no-cache'],
    ['/sw.js', 'text/javascript', 'no-cache'],
    ['/manifest.webmanifest', 'application/manifest+json', 'no-cache'],
    ['/icon-maskable.png', 'image/png', 'no-cache'],
    ['/assets/a.js', 'text/javascript', 'no-cache'],
    [HASHED, 'text/javascript', 'public, max-age=31536000, immutable'],
  ])('serves %s as %s, %s', async (path, type, caching) => {
    const { status, headers } = await serve()(path)
    expect([status, headers.get('Cache-Control')]).toEqual([200, caching])
    expect(headers.get('Content-Type')).toContain(type)
  })

  it.each(['/play', '/rooms/ABC234?from=a.b', '/apiary'])('opens at %s', async (path) => {
    const response = await serve()(path)
    expect([await response.text(), response.headers.get('Cache-Control')]).toEqual([
      SHELL,
      'no-cache',
    ])
  })

  it.each([
    '/assets/gone-AAAAAAAA.js',
    '/assets/gone',
    '/workbox-gone.js',
    '/..%2foutside.txt',
    '/%00.js',
    '/api',
    '/api/v2/sync',
  ])('answers %s with a 404 that is not cached', async (path) => {
    const response = await serve()(path, { headers: { Accept: 'text/html' } })
    expect(response.headers.get('Cache-Control')).toBe('no-store')
    expect(await refusalOf(response)).toMatchObject({ status: 404, code: 'not-found' })
  })

  it('is compressed for a browser that can unpack it', async () => {
    const response = await serve()(HASHED, { headers: { 'Accept-Encoding': 'gzip' } })
    expect(response.headers.get('Vary')).toBe('Accept-Encoding')
    expect(gunzipSync(await response.arrayBuffer()).toString()).toBe(SCRIPT)
  })

  it('is not sent again while it is unchanged', async () => {
    const send = serve()
    const tag = (await send('/sw.js')).headers.get('ETag') ?? ''
    const { status, headers } = await send('/sw.js', { headers: { 'If-None-Match': tag } })
    expect([status, headers.get('Cache-Control')]).toEqual([304, 'no-cache'])
  })

  it('may run only its own scripts, and is not forced on to HTTPS', async () => {
    const { headers } = await serve()('/')
    const policy = headers.get('Content-Security-Policy')?.split('; ')
    expect(policy).toEqual(expect.arrayContaining(["script-src 'self'", "frame-ancestors 'none'"]))
    expect(policy).not.toContain('upgrade-insecure-requests')
    expect(headers.has('Strict-Transport-Security')).toBe(false)
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff')
  })
})

describe('the API', () => {
  it.each(['/api/health', '/api/v1/leaderboards/number-sort'])('never caches %s', async (path) => {
    const { status, headers } = await serve()(path)
    expect([status, headers.get('Cache-Control')]).toEqual([200, 'no-store'])
  })

  it.each([
    ['GET', '/api/v1/sync', 'POST'],
    ['POST', '/api/health', 'GET, HEAD'],
    ['DELETE', '/api/v1/leaderboards/number-sort', 'GET, HEAD'],
  ])('refuses %s %s and names the right method', async (method, path, allowed) => {
    const response = await serve()(path, { method })
    expect(response.headers.get('Allow')).toBe(allowed)
    expect(await refusalOf(response)).toMatchObject({ status: 405, code: 'wrong-method' })
  })

  it('answers 503 while the store is down, and logs that once', async () => {
    const { lines, logger } = logged()
    const store = openSqliteStore()
    const api = inProcess(store, { logger })
    await store.close()
    for (const response of [await api.send('/api/health'), await api.trySync(testPlayer())]) {
      expect(response.headers.get('Retry-After')).toBe('5')
      expect(await refusalOf(response)).toMatchObject({ status: 503, code: 'store-unavailable' })
    }
    expect(lines).toEqual([expect.stringContaining('SQLite is closed')])
  })

  it('logs where a request failed, and never what the error quoted', async () => {
    const { lines, logger } = logged()
    const player = testPlayer('Zuleika')
    const store = intercept(closedAfterTest(openSqliteStore()), () => {
      throw new RangeError(`Cannot store\n${player.name} ${player.key}`)
    })
    const refusal = await refusalOf(inProcess(store, { logger }).trySync(player))
    expect(refusal).toMatchObject({ status: 500, code: 'server-error' })
    expect(lines).toEqual([expect.stringMatching(/RangeError.*sync\.ts/)])
    expect(lines.join() + refusal.message).not.toMatch(new RegExp(`${player.name}|${player.key}`))
  })
})
