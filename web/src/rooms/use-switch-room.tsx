import { useCallback, useState } from 'react'
import { db, syncer } from '../app/services.ts'
import { impatiently, withReopen, type KnownRoom } from '../storage/database.ts'
import { enterRoom, forgetDeadRooms } from '../storage/rooms.ts'
import { Alert } from '../ui/alert.tsx'

/** Moves the device to a room, or with null to none. `failure` is the alert if that fails. */
export function useSwitchRoom() {
  const [failed, setFailed] = useState(false)

  const switchRoom = useCallback(async (code: string | null, known?: Partial<KnownRoom>) => {
    const move = () => db.write(() => enterRoom(db, code, known).then(() => forgetDeadRooms(db)))
    const moved = await withReopen(db, () => impatiently(move())).then(
      () => true,
      () => false,
    )
    setFailed(!moved)
    syncer.sync()
    return moved
  }, [])

  const failure = failed && (
    <Alert>The room could not be saved. Free some space on this device and try again.</Alert>
  )
  return { switchRoom, failure }
}
