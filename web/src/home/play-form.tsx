import { Button, chakra, Text } from '@chakra-ui/react'
import { useEffect, useRef, useState } from 'react'
import { useLocation } from 'wouter'
import { nameProblem, tidyName } from '#shared/protocol/name.ts'
import { db, syncer } from '../app/services.ts'
import { choiceOf, GameSettings } from '../games/game-settings.tsx'
import { GAME_ENTRIES } from '../games/index.ts'
import { beginGame, makeCurrent } from '../play/current-game.ts'
import { askToKeepData } from '../pwa/install.ts'
import { impatiently, withReopen, type Player, type UnfinishedGame } from '../storage/database.ts'
import { choosePlayer } from '../storage/players.ts'
import { Alert } from '../ui/alert.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Icon } from '../ui/icon.tsx'
import { GameCards } from './game-cards.tsx'
import { NameField } from './name-field.tsx'

interface PlayFormProps {
  name: string
  onName: (name: string) => void
  players: Player[]
  /** The unfinished games of the player whose name is in the field. */
  unfinished: UnfinishedGame[]
}

export function PlayForm({ name, onName, players, unfinished }: PlayFormProps) {
  const [, navigate] = useLocation()
  const nameInput = useRef<HTMLInputElement>(null)
  const [choice, setChoice] = useState(() => choiceOf(GAME_ENTRIES[0]))
  const { entry } = choice
  /** The settings of a game that waits for the player's yes. */
  const [asked, setAsked] = useState<unknown>()
  const [step, setStep] = useState<'filling' | 'refused' | 'asking' | 'starting' | 'failed'>(
    'filling',
  )
  const problem = nameProblem(tidyName(name))

  // Loaded while the form is filled in, the game opens at once.
  useEffect(() => {
    Promise.all([import('../play/play-page.tsx'), entry.load()]).catch(() => null)
  }, [entry])

  function submit(config: unknown) {
    setAsked(config)
    if (step === 'starting') return
    const current = unfinished.find(({ slot }) => slot === entry.rules.game)
    if (problem) {
      setStep('refused')
      nameInput.current?.focus()
    } else if (!entry.ongoing && current?.recording.moves.length) setStep('asking')
    else void start(config)
  }

  async function start(config: unknown) {
    setStep('starting')
    try {
      const player = await withReopen(db, () => impatiently(choosePlayer(db, tidyName(name))))
      if (entry.ongoing) makeCurrent({ player: player.id, slot: entry.rules.game })
      else await beginGame(player, entry.rules, config)
      askToKeepData()
      syncer.sync()
      navigate('/play')
    } catch {
      setStep('failed')
    }
  }

  return (
    <chakra.form
      display="flex"
      flexDirection="column"
      gap="3"
      onSubmit={(event) => {
        event.preventDefault()
        submit(choice.config)
      }}
    >
      <NameField
        ref={nameInput}
        name={name}
        problem={step === 'refused' ? problem : null}
        players={players}
        onName={onName}
      />
      <GameCards chosen={entry} onChoose={(chosen) => setChoice(choiceOf(chosen))} />
      <GameSettings choice={choice} onChange={setChoice} onPlay={submit}>
        <Button type="submit" flex="1" height="45px" mb="3px" fontSize="xl">
          <Icon name="play" />
          Play
        </Button>
      </GameSettings>
      {step === 'failed' && (
        <Alert>The player could not be saved. Free some space on this device and try again.</Alert>
      )}
      {step === 'asking' && (
        <Dialog
          title="Start a new game?"
          dismiss="Cancel"
          confirm={{ label: 'Start new game', action: () => void start(asked) }}
          onClose={() => setStep((now) => (now === 'asking' ? 'filling' : now))}
        >
          <Text>Your unfinished {entry.title} game will be recorded as quit.</Text>
        </Dialog>
      )}
    </chakra.form>
  )
}
