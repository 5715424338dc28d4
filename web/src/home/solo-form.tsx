import { useRef, useState } from 'react'
import { seededRandom } from '#shared/engine/random.ts'
import { generateName } from '#shared/names/generated-name.ts'
import { nameProblem, tidyName } from '#shared/protocol/name.ts'
import { useUpdateHold } from '../pwa/use-update-hold.ts'
import type { Player, UnfinishedGame } from '../storage/database.ts'
import { newId } from '../storage/ids.ts'
import { findByName, type Identity } from '../storage/players.ts'
import { KnownPlayers } from './known-players.tsx'
import { NameField } from './name-field.tsx'
import { PlayForm } from './play-form.tsx'
import { UnfinishedGames } from './unfinished-games.tsx'

interface SoloFormProps {
  players: Player[]
  unfinished: UnfinishedGame[]
}

/** Home's form on a device that is in no room. */
export function SoloForm({ players, unfinished }: SoloFormProps) {
  const input = useRef<HTMLInputElement>(null)
  const [generated] = useState(() => generateName(seededRandom(newId())))
  const [typed, setTyped] = useState<string>()
  const [refused, setRefused] = useState(false)
  useUpdateHold(typed !== undefined)

  const name = typed ?? players[0]?.name ?? generated
  const player = findByName(players, name)
  const problem = nameProblem(tidyName(name))

  function confirm(then: (who: Identity) => void) {
    setRefused(problem !== null)
    if (problem) input.current?.focus()
    else then({ name: tidyName(name), player })
  }

  return (
    <>
      {player && <UnfinishedGames player={player} games={unfinished} />}
      <PlayForm confirmPlayer={confirm} unfinished={unfinished}>
        <NameField ref={input} name={name} problem={refused ? problem : null} onName={setTyped} />
        <KnownPlayers players={players} name={name} onName={setTyped} />
      </PlayForm>
    </>
  )
}
