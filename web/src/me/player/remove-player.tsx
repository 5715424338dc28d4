import { Button, Flex, Text } from '@chakra-ui/react'
import { useCallback, useState } from 'react'
import { api, db, saver, forgetNotesOf } from '../../app/services.ts'
import { exportPlayer } from '../../moving/file/export-player.ts'
import { useAction } from '../../state/use-action.ts'
import { useLive } from '../../state/use-live.ts'
import type { Player } from '../../storage/database.ts'
import { gamesIn } from '../../storage/finished-games.ts'
import { removePlayer } from '../../storage/remove-player.ts'
import { deletePlayer } from '../../sync/delete-player.ts'
import { Alert } from '../../ui/alert.tsx'
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx'
import { countOf } from '../../ui/format.ts'

interface QuestionProps {
  player: Player
  onClose: () => void
}

/** It needs the player's id as its `key`, so that an open question never passes to another. */
export function RemovePlayer({ player }: { player: Player }) {
  const [question, ask] = useState<'remove' | 'delete'>()
  const close = () => ask(undefined)

  return (
    <Flex gap="3" wrap="wrap">
      <Button variant="outline" size="sm" flexGrow="1" onClick={() => ask('remove')}>
        Remove from this device
      </Button>
      <Button variant="outline" size="sm" flexGrow="1" color="bad" onClick={() => ask('delete')}>
        Delete everywhere
      </Button>
      {question === 'remove' && <RemoveQuestion player={player} onClose={close} />}
      {question === 'delete' && <DeleteQuestion player={player} onClose={close} />}
    </Flex>
  )
}

function RemoveQuestion({ player, onClose }: QuestionProps) {
  const { id, name } = player
  const queued = useLive(useCallback(() => gamesIn(db, id, 'waiting').count(), [id]))
  // A full device is a likely reason to remove someone, and it may be holding their last games.
  const held = saver
    .unsaved()
    .filter(({ recording, summary }) => summary && recording.player === id)
  const waiting = queued === undefined ? undefined : queued + held.length
  const exporting = useAction()

  async function remove() {
    await removePlayer(db, { player: id, deleted: false })
    forgetNotesOf(id)
  }

  return (
    <ConfirmDialog
      title={`Remove ${name} from this device?`}
      label={waiting ? 'Remove anyway' : 'Remove'}
      danger
      action={waiting === undefined ? undefined : remove}
      onClose={onClose}
    >
      {!!waiting && (
        <Alert>
          The server has yet to receive {countOf(waiting, 'game')}. Export first, or{' '}
          {waiting === 1 ? 'it' : 'they'} will be lost.
        </Alert>
      )}
      <Text>
        Games that have synced stay on the leaderboards. Unfinished games and Lottery coins go.
      </Text>
      <Text>
        To play as this player again, you need an exported file or another of their devices.
      </Text>
      <Button variant="outline" onClick={() => exporting.run(() => exportPlayer(player))}>
        Export first
      </Button>
      {exporting.problem && <Alert>{exporting.problem}</Alert>}
    </ConfirmDialog>
  )
}

function DeleteQuestion({ player, onClose }: QuestionProps) {
  async function erase() {
    await deletePlayer(db, api, player)
    forgetNotesOf(player.id)
  }

  return (
    <ConfirmDialog
      title={`Delete ${player.name} everywhere?`}
      label="Delete for good"
      danger
      action={erase}
      onClose={onClose}
    >
      <Text>
        Their name, games and scores go from this device, the server, every leaderboard and every
        room. <b>This cannot be undone</b>, even with an exported file.
      </Text>
      <Text color="muted" fontSize="sm">
        It needs a connection. Their other devices remove them when they next connect.
      </Text>
    </ConfirmDialog>
  )
}
