import { Button, Input, Text } from '@chakra-ui/react'
import { useState } from 'react'
import type { Seat } from '#shared/protocol/rooms.ts'
import { findSeats } from '../find-seats.ts'
import type { HostedRoom } from './hosting.ts'
import { MemberDialog } from './member-dialog.tsx'
import { PagedList } from './paged-list.tsx'

export function Members({ room }: { room: HostedRoom }) {
  const { seats } = room.snapshot
  const [search, setSearch] = useState('')
  const [openedId, setOpenedId] = useState<number>()
  const opened = seats.find(({ id }) => id === openedId)
  const found = findSeats(seats, search)

  if (seats.length === 0) return <Text color="muted">Names appear here as players join.</Text>
  return (
    <>
      <Input
        type="search"
        aria-label="Find a member"
        placeholder="Find a member"
        autoComplete="off"
        value={search}
        onChange={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      {found.length === 0 && <Text color="muted">No name has that in it.</Text>}
      <PagedList
        key={search}
        label="Members"
        rows={found.map((seat) => (
          <MemberRow key={seat.id} seat={seat} onOpen={() => setOpenedId(seat.id)} />
        ))}
      />
      {opened && <MemberDialog room={room} seat={opened} onClose={() => setOpenedId(undefined)} />}
    </>
  )
}

function MemberRow({ seat: { name, removed }, onOpen }: { seat: Seat; onOpen: () => void }) {
  return (
    <li>
      <span>
        <bdi>{name}</bdi> {removed && <small className="host-tag">Removed</small>}
      </span>
      <Button
        variant="outline"
        size="sm"
        aria-haspopup="dialog"
        aria-label={`Edit ${name}`}
        onClick={onOpen}
      >
        Edit
      </Button>
    </li>
  )
}
