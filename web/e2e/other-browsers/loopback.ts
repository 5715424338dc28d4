import { once } from 'node:events'
import { createServer } from 'node:net'

export const LOOPBACK = '127.0.0.1'

/** Holds a free port, and hangs up on whatever connects to it. */
export async function openDeadEnd() {
  const server = createServer((socket) => socket.destroy()).unref()
  await once(server.listen(0, LOOPBACK), 'listening')
  const address = server.address()
  if (!address || typeof address === 'string') throw new Error('No port was given.')
  return { port: address.port, close: () => once(server.close(), 'close') }
}

export async function freePort(): Promise<number> {
  const { port, close } = await openDeadEnd()
  await close()
  return port
}
