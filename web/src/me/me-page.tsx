import { Heading, Text } from '@chakra-ui/react'
import { useState } from 'react'
import { db } from '../app/services.ts'
import { DailyStreaks } from '../daily/daily-streaks.tsx'
import { FileTransfer } from '../moving/file/file-transfer.tsx'
import { OnlineTransfer } from '../moving/online/online-transfer.tsx'
import { SettingsCard } from '../settings/settings-card.tsx'
import { useLive } from '../state/use-live.ts'
import type { Player } from '../storage/database.ts'
import { listPlayers } from '../storage/players.ts'
import { Card } from '../ui/card.tsx'
import { Page } from '../ui/page.tsx'
import { SelectField } from '../ui/select-field.tsx'
import { History } from './history/history.tsx'
import { RemovePlayer } from './player/remove-player.tsx'
import { RenamePlayer } from './player/rename-player.tsx'
import { Section } from './section.tsx'
import { Statistics } from './statistics/statistics.tsx'
import './me.css'

const readPlayers = () => listPlayers(db)

export default function MePage() {
  const players = useLive(readPlayers)
  const [seen, setSeen] = useState({ count: 0, gone: 0 })
  if (players && players.length !== seen.count) {
    setSeen({ count: players.length, gone: seen.gone + Number(players.length < seen.count) })
  }
  // When a player goes, the page starts afresh, so that no message about them stays behind.
  return players ? <Me key={seen.gone} players={players} afterRemoval={seen.gone > 0} /> : null
}

const takeFocus = (notice: HTMLElement | null) => notice?.focus()

function Me({ players, afterRemoval }: { players: Player[]; afterRemoval: boolean }) {
  // A pick lapses when someone takes a turn, as a player who arrives from another device does.
  const [picked, setPicked] = useState<{ id: string; turn: number | undefined }>()
  const turn = players[0]?.turn
  const player = players.find(({ id }) => id === picked?.id && turn === picked.turn) ?? players[0]

  return (
    <Page title="Me">
      {afterRemoval && (
        <Text ref={takeFocus} tabIndex={-1} color="good" fontWeight="medium">
          That player is no longer on this device.
        </Text>
      )}
      <div className="me-head">
        <Heading as="h1" size="2xl">
          <bdi>{player?.name ?? 'Me'}</bdi>
        </Heading>
        {player && players.length > 1 && (
          <SelectField
            label="Player"
            options={players.map(({ id, name }) => ({ value: id, label: name }))}
            value={player.id}
            onChange={(id) => setPicked({ id, turn })}
          />
        )}
      </div>

      {player ? (
        <Games key={player.id} player={player} />
      ) : (
        <Text color="muted">Play a game, and your statistics and history appear here.</Text>
      )}

      <Section title={player ? 'Move to another device' : 'Bring your games here'}>
        <OnlineTransfer player={player} />
        <FileTransfer player={player} />
      </Section>
      <Section title="Settings">
        {player && (
          <Card>
            <RenamePlayer key={player.id} player={player} />
          </Card>
        )}
        <SettingsCard />
      </Section>
      {player && <RemovePlayer key={`remove ${player.id}`} player={player} />}
    </Page>
  )
}

function Games({ player }: { player: Player }) {
  return (
    <>
      <Section title="Statistics">
        <Statistics player={player.id} />
      </Section>
      <Section title="Daily streaks">
        <DailyStreaks player={player} />
      </Section>
      <Section title="History">
        <History player={player.id} />
      </Section>
    </>
  )
}
