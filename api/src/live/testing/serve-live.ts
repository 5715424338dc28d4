import { Hono } from 'hono'
import { onTestFinished } from 'vitest'
import { listen } from '../../process/listen.ts'
import type { Live } from '../live.ts'

/** Puts the sockets on a free port until the test ends. */
export async function serveLive(live: Live) {
  const { url, server, close } = await listen(new Hono(), { HOST: '127.0.0.1', PORT: 0 })
  live.attach(server)
  onTestFinished(async () => {
    live.dropSockets()
    await close()
    await live.close()
  })
  return { url, server }
}
