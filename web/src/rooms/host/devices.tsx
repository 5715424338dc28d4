import { Button, Text } from '@chakra-ui/react'
import { useEffect, useState } from 'react'
import { playerIdOf } from '#shared/protocol/player-key.ts'
import { api, db } from '../../app/services.ts'
import { useAction } from '../../state/use-action.ts'
import { visitRoom } from '../../sync/visit-room.ts'
import { Alert } from '../../ui/alert.tsx'
import { formatAge } from '../../ui/format.ts'
import { listDevices } from './list-devices.ts'
import type { HostedRoom } from './hosting.ts'
import { PagedList } from './paged-list.tsx'

/** A sync that changes no board makes no news, so the list asks for itself. */
const REFRESH_MS = 15_000

export function Devices({ room }: { room: HostedRoom }) {
  const { code, snapshot, fetchedAt } = room
  const [now, setNow] = useState(Date.now)
  const { run, busy, problem } = useAction()
  const sinceFetch = Math.max(0, now - (fetchedAt ?? now))
  // While it hosts, this device syncs under the host key, and its own record stands still.
  const ownId = playerIdOf(room.key)
  const devices = listDevices(snapshot).filter(({ id }) => id !== ownId)

  useEffect(() => {
    // A failure shows as the age of the list.
    const tryRefresh = () => void refresh(code).catch(() => setNow(Date.now()))
    const timer = setInterval(tryRefresh, REFRESH_MS)
    tryRefresh()
    return () => clearInterval(timer)
  }, [code])

  return (
    <>
      <Text color="muted" fontSize="sm">
        When each device last had no games waiting, longest ago first. Checked{' '}
        {formatAge(sinceFetch)}.
      </Text>
      {devices.length === 0 && <Text>No device has joined yet.</Text>}
      <PagedList
        label="Devices"
        rows={devices.map(({ id, names, syncedAgoMs }) => (
          <li key={id}>
            <span>
              {names.length === 0 && <small>No players yet</small>}
              {names.map((name, i) => (
                <span key={name}>
                  {i > 0 && ', '}
                  <bdi>{name}</bdi>
                </span>
              ))}
            </span>
            <small>{formatAge(syncedAgoMs + sinceFetch)}</small>
          </li>
        ))}
      />
      {problem && <Alert>{problem}</Alert>}
      <Button
        variant="outline"
        size="sm"
        aria-disabled={busy}
        onClick={() => run(() => refresh(code))}
      >
        Check now
      </Button>
    </>
  )
}

async function refresh(code: string): Promise<void> {
  const room = await db.rooms.get(code)
  if (room) await visitRoom(db, api, room, Date.now)
}
