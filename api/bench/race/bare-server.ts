import { createServer } from 'node:http'
import { Server } from 'socket.io'
import { LIVE_PATH, type Progress } from '#shared/protocol/live.ts'

// The least that Socket.IO can do: every move goes to everyone, unchecked and at once.

const server = createServer()
const io = new Server(server, { path: LIVE_PATH })
io.on('connection', (socket) => {
  const player = String(socket.handshake.auth.player)
  socket.on('progress', (progress: Progress) => {
    socket.broadcast.emit('progress', [{ ...progress, player }])
  })
})

server.listen(0, '127.0.0.1', () => process.stdout.write(`${JSON.stringify(server.address())}\n`))
