import { Heading } from '@chakra-ui/react'
import { useCallback, useEffect } from 'react'
import { Redirect, useParams } from 'wouter'
import { Illegal } from '#shared/engine/rules.ts'
import { parseCode, ROOM_CODE_LENGTH } from '#shared/rooms/code.ts'
import { db } from '../app/services.ts'
import { useLive } from '../state/use-live.ts'
import { listPlayers } from '../storage/players.ts'
import { Alert } from '../ui/alert.tsx'
import { Page } from '../ui/page.tsx'
import { JoinRoom } from './join-room.tsx'
import { RoomScreen } from './room-screen.tsx'
import { useSwitchRoom } from './use-switch-room.tsx'

export default function RoomPage() {
  const { code: typed = '' } = useParams<{ code?: string }>()
  const code = parseCode(typed, ROOM_CODE_LENGTH)
  if (code instanceof Illegal) {
    return (
      <Page title="Rooms">
        <Heading as="h1" size="2xl">
          Not a room’s link
        </Heading>
        <Alert fontSize="md">The code in this link cannot be right. {code.reason}</Alert>
        <JoinRoom />
      </Page>
    )
  }
  return code === typed ? <JoinedRoom code={code} /> : <Redirect to={`/rooms/${code}`} replace />
}

/** Opening a room's page is what joins it, so a link or a QR code needs nothing more. */
function JoinedRoom({ code }: { code: string }) {
  const { switchRoom, failure } = useSwitchRoom()
  useEffect(() => void switchRoom(code), [code, switchRoom])

  const read = useCallback(
    () => db.read(async () => ({ room: await db.rooms.get(code), players: await listPlayers(db) })),
    [code],
  )
  const { room, players = [] } = useLive(read) ?? {}

  return (
    <Page title={`Room ${code}`}>
      {failure}
      {room && <RoomScreen room={room} players={players} />}
    </Page>
  )
}
