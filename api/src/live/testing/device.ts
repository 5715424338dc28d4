import { io, type ManagerOptions, type Socket } from 'socket.io-client'
import { onTestFinished } from 'vitest'
import {
  LIVE_PATH,
  type News,
  type PlayerProgress,
  type ServerEvents,
} from '#shared/protocol/live.ts'

export type Device = Awaited<ReturnType<typeof connectDevice>>

/** A real socket that may send anything, and keeps what it hears. It rejects if it is turned away. */
export async function connectDevice(url: string, auth: object, options?: Partial<ManagerOptions>) {
  const socket: Socket<ServerEvents, Record<string, (...args: unknown[]) => void>> = io(url, {
    path: LIVE_PATH,
    auth,
    forceNew: true,
    reconnection: false,
    transports: ['websocket'],
    ...options,
  })
  onTestFinished(() => void socket.disconnect())
  const news: News[] = []
  const batches: PlayerProgress[][] = []
  const refusals: { code: string; message: string }[] = []
  socket.on('news', (item) => news.push(item))
  socket.on('progress', (batch) => batches.push(batch))
  socket.on('refused', (error) => refusals.push(error))

  await new Promise<void>((resolve, reject) => {
    socket.once('connect', resolve).once('connect_error', reject)
  })
  return { socket, news, batches, refusals, progress: () => batches.flat() }
}
