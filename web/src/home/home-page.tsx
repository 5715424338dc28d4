import { lazy, Suspense } from 'react'
import { loadRoomHome } from '../app/pages.ts'
import { db } from '../app/services.ts'
import { OfflineCard } from '../pwa/offline-card.tsx'
import { useLive } from '../state/use-live.ts'
import { listPlayers } from '../storage/players.ts'
import { Page } from '../ui/page.tsx'
import { RoomSwitch } from './room-switch.tsx'
import { SoloForm } from './solo-form.tsx'
import './home.css'

const RoomHome = lazy(loadRoomHome)

function readHome() {
  return db.read(async () => ({
    players: await listPlayers(db),
    unfinished: await db.unfinished.toArray(),
    rooms: await db.rooms.toArray(),
  }))
}

export function HomePage() {
  const home = useLive(readHome)
  if (!home) return null
  const { players, unfinished, rooms } = home
  const room = rooms.find(({ current }) => current)

  return (
    <Page>
      <h1 className="sr-only">Pocket Arcade</h1>
      {rooms.length > 0 && <RoomSwitch rooms={rooms} code={room?.code} />}
      <Suspense>
        {room ? (
          <RoomHome key={room.code} room={room} players={players} unfinished={unfinished} />
        ) : (
          <SoloForm players={players} unfinished={unfinished} />
        )}
        <OfflineCard />
      </Suspense>
    </Page>
  )
}
