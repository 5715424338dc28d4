import { useState } from 'react'
import { generateName } from '#shared/names/generated-name.ts'
import { seededRandom } from '#shared/engine/random.ts'
import { db } from '../app/services.ts'
import { OfflineCard } from '../pwa/offline-card.tsx'
import { useUpdateHold } from '../pwa/use-update-hold.ts'
import { useLive } from '../state/use-live.ts'
import { newId } from '../storage/ids.ts'
import { findByName, listPlayers } from '../storage/players.ts'
import { Page } from '../ui/page.tsx'
import { PlayForm } from './play-form.tsx'
import { UnfinishedGames } from './unfinished-games.tsx'
import './home.css'

function readHome() {
  return db.read(async () => ({
    players: await listPlayers(db),
    unfinished: await db.unfinished.toArray(),
  }))
}

export function HomePage() {
  const home = useLive(readHome)
  const [generated] = useState(() => generateName(seededRandom(newId())))
  const [typed, setTyped] = useState<string>()
  useUpdateHold(typed !== undefined)
  if (!home) return null

  const { players } = home
  const name = typed ?? players[0]?.name ?? generated
  const player = findByName(players, name)
  const unfinished = home.unfinished.filter((game) => game.player === player?.id)

  return (
    <Page>
      <h1 className="sr-only">Pocket Arcade</h1>
      {player && <UnfinishedGames player={player} games={unfinished} />}
      <PlayForm name={name} onName={setTyped} players={players} unfinished={unfinished} />
      <OfflineCard />
    </Page>
  )
}
