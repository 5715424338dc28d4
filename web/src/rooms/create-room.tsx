import { Button, Heading, Text } from '@chakra-ui/react'
import { useState } from 'react'
import { useLocation } from 'wouter'
import { CreatedRoomSchema, ROOMS_PATH } from '#shared/protocol/rooms.ts'
import { api } from '../app/services.ts'
import { useAction } from '../operator/use-action.ts'
import { askToKeepData } from '../pwa/install.ts'
import { RequestFailed } from '../sync/api-client.ts'
import { Alert } from '../ui/alert.tsx'
import { Card } from '../ui/card.tsx'
import { describeFailure } from './host/describe-failure.ts'
import { Switch } from '../ui/switch.tsx'
import { useSwitchRoom } from './use-switch-room.tsx'

function describeCreationFailure(error: unknown): string {
  return error instanceof RequestFailed && error.failure === 'unreachable'
    ? 'Creating a room needs a connection, and the server is out of reach. Joining one works offline.'
    : describeFailure(error)
}

export function CreateRoom() {
  const [, navigate] = useLocation()
  const [isPrivate, setPrivate] = useState(true)
  const { switchRoom, failure } = useSwitchRoom()
  const { run, busy, problem } = useAction(describeCreationFailure)

  async function create() {
    const body = { private: isPrivate }
    const { hostKey, room } = await api({ path: ROOMS_PATH, body, reply: CreatedRoomSchema })
    if (!(await switchRoom(room.code, { hostKey, snapshot: room, fetchedAt: Date.now() }))) return
    askToKeepData()
    navigate(`/rooms/${room.code}`)
  }

  return (
    <Card display="flex" flexDirection="column" gap="2" pb="4">
      <Heading>Start your own</Heading>
      <Text color="muted" fontSize="sm">
        You host it, and get a code to share.
      </Text>
      <Switch label="Private" on={isPrivate} onChange={setPrivate}>
        {isPrivate
          ? 'Games and names stay off the world boards.'
          : 'Public: games count on the world boards too.'}
      </Switch>
      <Button aria-disabled={busy} onClick={() => run(create)}>
        Create room
      </Button>
      {problem && <Alert>{problem}</Alert>}
      {failure}
    </Card>
  )
}
