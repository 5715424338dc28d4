import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import { isIPv6 } from 'node:net'
import type { Duplex } from 'node:stream'
import { getRequestListener } from '@hono/node-server'
import type { Hono } from 'hono'
import type { Settings } from './settings.ts'
import { StartFailure } from './start-failure.ts'

/** How long requests under way have to finish. One that is cut off is safe to send again. */
const GRACE_MS = 4000
const SWEEP_MS = 50

export interface Listener {
  url: string
  server: Server
  close: () => Promise<void>
}

export async function listen(
  app: Hono,
  settings: Pick<Settings, 'HOST' | 'PORT'>,
): Promise<Listener> {
  const { HOST, PORT } = settings
  const handle = getRequestListener(app.fetch)
  const server = createServer((request, response) => void handle(request, response))
  const upgraded = new Set<Duplex>()
  server.on('upgrade', (_, socket: Duplex) => {
    upgraded.add(socket.once('close', () => upgraded.delete(socket)))
  })
  try {
    await once(server.listen(PORT, HOST), 'listening')
  } catch (error) {
    throw new StartFailure(whyNotListening(error, settings))
  }

  const address = server.address()
  const port = typeof address === 'object' && address ? address.port : PORT
  return {
    url: `http://${isIPv6(HOST) ? `[${HOST}]` : HOST}:${port}`,
    server,
    close: () => close(server, upgraded),
  }
}

function whyNotListening(error: unknown, { HOST, PORT }: Pick<Settings, 'HOST' | 'PORT'>): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : String(error)
  if (code === 'EADDRINUSE') return `Port ${PORT} is already in use. Set PORT to another`
  if (code === 'EACCES') return `Port ${PORT} needs more privileges. Set PORT to another`
  return `HOST "${HOST}" is not an address that this machine can listen on (${code})`
}

async function close(server: Server, upgraded: Set<Duplex>): Promise<void> {
  // Node closes no WebSocket itself, and a sleeping tablet never answers a polite goodbye.
  for (const socket of upgraded) socket.destroy()
  // A kept-alive connection stays open after its last answer unless it is closed from here.
  const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS)
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS)
  await once(server.close(), 'close')
  clearInterval(sweep)
  clearTimeout(deadline)
}
