// oxlint-disable no-restricted-imports -- It starts a process as tests do.
import { join } from 'node:path'
import { io } from 'socket.io-client'
import { LIVE_PATH, type Progress } from '#shared/protocol/live.ts'
import { runChild } from '../../testing/child-process.ts'
import { createMeter, until } from './meter.ts'

/** The same moves through a bare broadcast. With one mover, it shows the floor for any delay. */
export async function bareRace(size: number, movers = size) {
  const entry = join(import.meta.dirname, 'bare-server.ts')
  const server = runChild(process.execPath, ['--import', 'tsx', entry])
  const [, port] = await server.waitFor(/"port":(\d+)/)
  const meter = createMeter()
  const players = Array.from({ length: size }, (_, index) => {
    const id = index.toString(16).padStart(32, '0')
    const socket = io(`http://127.0.0.1:${port}`, {
      path: LIVE_PATH,
      auth: { player: id },
      transports: ['websocket'],
      forceNew: true,
    }).on('progress', meter.screenOf(id))
    return { id, socket, report: (progress: Progress) => void socket.emit('progress', progress) }
  })

  try {
    await until('all are connected', () => players.every(({ socket }) => socket.connected))
    if (movers === size) return await meter.play(players, size)
    return await meter.play(players.slice(0, movers), size, 10, 100)
  } finally {
    for (const { socket } of players) socket.disconnect()
    server.signal('SIGKILL')
    await server.exited
  }
}
