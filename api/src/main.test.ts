import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { request, type IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished } from 'vitest'
import { LIMITS } from '#shared/protocol/limits.ts'
import { SYNC_PATH } from '#shared/protocol/sync.ts'
import { testPlayer, wonGame } from '#shared/testing/recordings.ts'
import { overHttp, refusalOf, syncBody, type ApiClient } from '../testing/api-client.ts'
import { skipMongo, startMongod } from '../testing/mongod.ts'
import { scratchFolder } from '../testing/scratch-folder.ts'
import { SOURCE_ENTRY, spawnServer, startServer } from '../testing/server-process.ts'
import { SQLITE_FILE } from './process/open-store.ts'

const SLOW = { timeout: 120_000 }
const SHELL = '<!doctype html>'
const ada = testPlayer('Zuleika')

async function start(env: Record<string, string> = {}) {
  const WEB_DIR = scratchFolder()
  writeFileSync(join(WEB_DIR, 'index.html'), SHELL)
  const server = await startServer({ entry: SOURCE_ENTRY, env: { WEB_DIR, ...env } })
  onTestFinished(() => server.dispose())
  return { server, api: overHttp(server.url) }
}

/** The one line that a server which cannot start prints. */
async function failureOf(env: Record<string, string>): Promise<string> {
  const child = spawnServer({
    entry: SOURCE_ENTRY,
    env: { PORT: '0', DATA_DIR: scratchFolder(), ...env },
  })
  onTestFinished(() => child.signal('SIGKILL'))
  expect(await child.exited).toBe(1)
  expect(child.output()).toMatch(/^Pocket Arcade cannot start\. .+\n$/)
  return child.output()
}

/** A sync whose headers the server has taken, and whose body is still to be written. */
async function beginSync(url: string, headers: Record<string, number> = {}) {
  const outgoing = request(url + SYNC_PATH, {
    method: 'POST',
    headers: { Authorization: `Bearer ${ada.key}`, Expect: '100-continue', ...headers },
  })
  // These tests drop connections on purpose.
  outgoing.on('error', () => {})
  onTestFinished(() => void outgoing.destroy())
  const answer = new Promise<IncomingMessage>((resolve) => outgoing.on('response', resolve)).then(
    async (incoming) => ({ status: incoming.statusCode, body: await json(incoming) }),
  )
  await once(outgoing, 'continue')
  return { outgoing, answer }
}

describe('the server process', SLOW, () => {
  it('keeps an acknowledged game when it is killed, and logs nothing about the player', async () => {
    const { server, api } = await start()
    await api.sync(ada, [wonGame(ada.id)])
    await server.stop('SIGKILL')
    await server.start()
    expect(await api.pointsOf(ada)).toBe(5)
    expect(server.output()).toBe(`Pocket Arcade is at ${server.url}\n`.repeat(2))
  })

  it('finishes a request under way on SIGTERM, and exits with 0', async () => {
    const { server, api } = await start()
    const { outgoing, answer } = await beginSync(server.url)
    const stopped = server.stop('SIGTERM')
    await expect.poll(() => api.page().catch(() => 'closed'), SLOW).toBe('closed')
    outgoing.end(syncBody(ada, [wonGame(ada.id)]))
    expect(await answer).toMatchObject({ status: 200, body: { verdicts: [{ verdict: 'stored' }] } })
    expect(await stopped).toBe(0)
  })

  it('refuses an oversized body before its end, chunked or not, and stays up', async () => {
    const { server, api } = await start()
    const tooLarge = { status: 413, body: { error: { code: 'too-large' } } }

    const chunked = await beginSync(server.url)
    for (let i = 0; i < 11; i++) chunked.outgoing.write(' '.repeat(LIMITS.bodyBytes / 10))
    expect(await chunked.answer).toMatchObject(tooLarge)
    const declared = await beginSync(server.url, { 'Content-Length': LIMITS.bodyBytes + 1 })
    expect(await declared.answer).toMatchObject(tooLarge)

    expect((await api.trySync(ada)).status).toBe(200)
  })

  it('answers the requests that follow an oversized one', async () => {
    const { api } = await start()
    const text = syncBody(ada).padEnd(2 * LIMITS.bodyBytes)
    for (const body of [text, new Blob([text]).stream()]) {
      expect(await refusalOf(api.post(ada.key, body))).toMatchObject({ status: 413 })
      for (let i = 0; i < 3; i++) expect((await api.trySync(ada)).status).toBe(200)
    }
  })

  it('takes a connection that drops half way in its stride', async () => {
    const { server, api } = await start()
    const framings: Record<string, number>[] = [{}, { 'Content-Length': 500 }]
    for (const headers of framings) {
      const { outgoing } = await beginSync(server.url, headers)
      await new Promise((resolve) => outgoing.write('{"player":', resolve))
      outgoing.destroy()
    }
    expect((await api.page()).rows).toEqual([])
    expect(await server.stop()).toBe(0)
    expect(server.output()).toBe(`Pocket Arcade is at ${server.url}\n`)
  })

  it('stops with one line when a setting is bad or the port is busy', async () => {
    const { server } = await start()
    expect(await failureOf({ PORT: 'eighty\n' })).toContain('PORT must be a whole number')
    expect(await failureOf({ PORT: String(server.port) })).toContain('is already in use')
  })

  it('stops with one line when DATA_DIR is a file, or holds no database', async () => {
    const folder = scratchFolder()
    const file = join(folder, SQLITE_FILE)
    writeFileSync(file, 'Not a database. '.repeat(99))
    expect(await failureOf({ DATA_DIR: file })).toContain('DATA_DIR')
    expect(await failureOf({ DATA_DIR: folder })).toMatch(/DATA_DIR.*not a database/)
  })

  it('stops with one line, and no password, when MONGODB_URI is malformed', async () => {
    const line = await failureOf({ MONGODB_URI: 'mongodb://ada:hunter2@' })
    expect(line).toContain('MONGODB_URI is not a valid connection string')
    expect(line).not.toContain('hunter2')
  })
})

describe.skipIf(skipMongo())('the server process on MongoDB', SLOW, () => {
  async function startMongo() {
    const mongod = await startMongod()
    onTestFinished(() => mongod.dispose())
    return mongod
  }

  /** Left to its defaults, the driver would outlast this signal. */
  async function expectOutage(api: ApiClient) {
    const health = api.send('/api/health', { signal: AbortSignal.timeout(15_000) })
    for (const refusal of await Promise.all([health, api.trySync(ada)].map(refusalOf))) {
      expect(refusal).toMatchObject({ status: 503, code: 'store-unavailable' })
    }
    expect(await (await api.send('/play')).text()).toBe(SHELL)
  }

  async function expectRecovery(api: ApiClient) {
    await expect.poll(async () => (await api.send('/api/health')).status, SLOW).toBe(200)
  }

  it('serves the app and 503s while MongoDB is down or frozen, and recovers', async () => {
    const mongod = await startMongo()
    await mongod.stop()
    const { server, api } = await start({ MONGODB_URI: mongod.uri('arcade') })
    await expectOutage(api)
    await mongod.start()
    await expectRecovery(api)
    await api.sync(ada, [wonGame(ada.id, 'easy')])

    mongod.signal('SIGSTOP')
    // On a busy machine, mongod can answer once more before the signal stops all of its threads.
    await expect.poll(async () => (await api.send('/api/health')).status, SLOW).toBe(503)
    await expectOutage(api)
    mongod.signal('SIGCONT')
    await expectRecovery(api)
    await api.sync(ada, [wonGame(ada.id, 'medium')])
    expect(await api.pointsOf(ada)).toBe(12)

    await mongod.stop()
    await expectOutage(api)
    expect(await server.stop()).toBe(0)
    expect(server.output()).toContain('MongoDB cannot be used')
    expect(server.output().replace(server.url, '')).not.toMatch(/127\.0\.0\.1|Zuleika/)
  })

  it('still counts racing pushes once when MongoDB comes back empty', async () => {
    const mongod = await startMongo()
    const { api } = await start({ MONGODB_URI: mongod.uri('') })
    const games = [wonGame(ada.id, 'easy'), wonGame(ada.id, 'medium')]
    await expectRecovery(api)
    const { head } = await api.sync(ada, games)
    await mongod.dispose()
    await mongod.start()
    await expectRecovery(api)

    const replies = await Promise.all(
      Array.from({ length: 8 }, () => api.sync(ada, games, { head })),
    )
    for (const reply of replies) expect(reply).toMatchObject({ rewound: true, head: { number: 2 } })
    expect((await api.page()).rows).toMatchObject([{ value: [12] }])
  })
})
