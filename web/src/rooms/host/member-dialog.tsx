import { Button, Flex, Input, Text } from '@chakra-ui/react'
import { useId, useState } from 'react'
import { nameProblem, tidyName } from '#shared/protocol/name.ts'
import type { HostCommand, Seat } from '#shared/protocol/rooms.ts'
import { useAction } from '../../state/use-action.ts'
import { Alert } from '../../ui/alert.tsx'
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Form } from '../../ui/form.tsx'
import { Label } from '../../ui/label.tsx'
import { SelectField } from '../../ui/select-field.tsx'
import { findSeats } from '../find-seats.ts'
import type { HostedRoom } from './hosting.ts'
import { sendCommand } from './send-command.ts'

interface MemberDialogProps {
  room: HostedRoom
  seat: Seat
  onClose: () => void
}

export function MemberDialog(props: MemberDialogProps) {
  const { room, seat, onClose } = props
  const nameId = useId()
  const [typed, setTyped] = useState(seat.name)
  const [merging, setMerging] = useState(false)
  const { run, busy, problem, setProblem } = useAction()
  const send = (command: HostCommand) => run(() => sendCommand(room, command).then(onClose))
  const others = findSeats(room.snapshot.seats).filter((o) => o.id !== seat.id && !o.removed)

  function rename() {
    const name = tidyName(typed)
    const fault = nameProblem(name)
    if (fault) setProblem(fault)
    else send({ type: 'rename', seat: seat.id, name })
  }

  const choice = (label: string, meaning: string, onClick: () => void) => (
    <Flex align="center" justify="space-between" gap="3">
      <Text color="muted" fontSize="sm">
        {meaning}
      </Text>
      <Button variant="outline" size="sm" width="5.5rem" aria-disabled={busy} onClick={onClick}>
        {label}
      </Button>
    </Flex>
  )

  if (merging) return <MergeDialog {...props} others={others} />
  return (
    <Dialog title={seat.name} quiet onClose={onClose}>
      <Form gap="1" onSubmit={rename}>
        <Label htmlFor={nameId}>New name</Label>
        <Flex gap="3" align="center">
          <Input
            id={nameId}
            dir="auto"
            autoComplete="off"
            value={typed}
            onChange={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <Button type="submit" size="sm" width="5.5rem" aria-disabled={busy}>
            Rename
          </Button>
        </Flex>
      </Form>
      {problem && <Alert>{problem}</Alert>}
      {!seat.removed &&
        others.length > 0 &&
        choice('Merge', 'One person under two names? Make them one row.', () => setMerging(true))}
      {seat.removed
        ? choice('Restore', 'Put them back on the boards, with all their scores.', () =>
            send({ type: 'restore', seat: seat.id }),
          )
        : choice('Remove', 'Take them off the boards. You can restore them later.', () =>
            send({ type: 'remove', seat: seat.id }),
          )}
    </Dialog>
  )
}

function MergeDialog({ room, seat, others, onClose }: MemberDialogProps & { others: Seat[] }) {
  const [chosen, setChosen] = useState(-1)
  const into = others.find(({ id }) => id === chosen)
  const options = others.map(({ id, name }) => ({ value: id, label: name }))
  const merge = into && (() => sendCommand(room, { type: 'merge', seat: seat.id, into: into.id }))

  return (
    <ConfirmDialog
      title={`Merge ${seat.name}`}
      label="Merge"
      danger
      action={merge}
      onClose={onClose}
    >
      <SelectField
        label="Merge into"
        options={[{ value: -1, label: 'Choose a name' }, ...options]}
        value={chosen}
        onChange={setChosen}
      />
      <Text>
        Their scores become one row, under the name that you choose. Later games under either name
        count there. <b>This cannot be undone.</b>
      </Text>
    </ConfirmDialog>
  )
}
