import { Button, Flex, Text } from '@chakra-ui/react'
import { useState } from 'react'
import { api } from '../../app/services.ts'
import { saveFile } from '../../files/save-file.ts'
import { useAction } from '../../state/use-action.ts'
import { Alert } from '../../ui/alert.tsx'
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx'
import { Icon } from '../../ui/icon.tsx'
import { SelectField } from '../../ui/select-field.tsx'
import { seasonOptions } from '../season-options.ts'
import type { HostedRoom } from './hosting.ts'
import { sendCommand } from './send-command.ts'

export function Results({ room }: { room: HostedRoom }) {
  const current = room.snapshot.season
  const [chosen, setChosen] = useState<number>()
  // Fixed when the question is asked, so that a second try cannot start a second season.
  const [starting, setStarting] = useState<number>()
  const { run, busy, problem } = useAction()
  const season = Math.min(chosen ?? current, current)

  async function exportCsv() {
    const { resultsCsv } = await import('./results-csv.ts')
    const text = await resultsCsv(api, room, season)
    saveFile(`pocket-arcade-${room.code}-season-${season}.csv`, 'text/csv', text)
  }

  return (
    <>
      <Text color="muted" fontSize="sm">
        A spreadsheet of each member’s scores. Games still waiting on a tablet are not in it.
      </Text>
      <Flex gap="3" align="flex-end">
        {current > 1 && (
          <SelectField
            label="Season to export"
            options={seasonOptions(current)}
            value={season}
            onChange={setChosen}
          />
        )}
        <Button size="sm" flex="1" mb="0.5" aria-disabled={busy} onClick={() => run(exportCsv)}>
          <Icon name="download" size={18} /> {busy ? 'Exporting…' : 'Export results'}
        </Button>
      </Flex>
      {problem && <Alert>{problem}</Alert>}
      <Button variant="outline" size="sm" onClick={() => setStarting(current + 1)}>
        New season
      </Button>
      {starting !== undefined && (
        <ConfirmDialog
          title={`Start season ${starting}?`}
          label="Start season"
          action={() => sendCommand(room, { type: 'season', season: starting })}
          onClose={() => setStarting(undefined)}
        >
          <Text>
            The boards start again from nothing. Members stay, and you can still export season{' '}
            {starting - 1}.
          </Text>
          <Text color="muted" fontSize="sm">
            A tablet that is offline plays in the old season until it next connects.
          </Text>
        </ConfirmDialog>
      )}
    </>
  )
}
