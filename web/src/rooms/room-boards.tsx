import { Stack, Text } from '@chakra-ui/react'
import { useEffect, useState } from 'react'
import { useSearchParams } from 'wouter'
import { isShown } from '#shared/standings/boards.ts'
import type { BoardEntry } from '../games/game-entry.ts'
import { BoardPicker, boardIn } from '../leaderboard/board-picker.tsx'
import { BoardTable } from '../leaderboard/board-table.tsx'
import type { KnownRoom } from '../storage/database.ts'
import { Card } from '../ui/card.tsx'
import { formatAge } from '../ui/format.ts'
import { SelectField } from '../ui/select-field.tsx'
import { seasonOptions } from './season-options.ts'
import { useRoomBoard } from './use-room-board.ts'
import '../leaderboard/board-pickers.css'

const AGE_TICK_MS = 30_000

/** The room's boards, for each game and season. */
export function RoomBoards({ room }: { room: KnownRoom }) {
  const [params] = useSearchParams()
  const picked = boardIn(params)
  const { board } = picked
  const latest = room.snapshot?.season ?? 0
  /** Undefined follows the room into each new season. */
  const [earlier, setEarlier] = useState<number>()

  return (
    <Stack gap="3">
      <div className="board-pickers">
        <BoardPicker {...picked} />
        {latest > 1 && (
          <SelectField
            label="Season"
            options={seasonOptions(latest)}
            value={earlier ?? latest}
            onChange={(season) => setEarlier(season === latest ? undefined : season)}
          />
        )}
      </div>
      {board && <Standings room={room} board={board} season={earlier} />}
    </Stack>
  )
}

interface StandingsProps {
  room: KnownRoom
  board: BoardEntry
  season: number | undefined
}

function Standings({ room, board, season }: StandingsProps) {
  const merged = useRoomBoard(room, { board, season })
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), AGE_TICK_MS)
    return () => clearInterval(timer)
  }, [])
  if (!merged) return null

  const { fetchedAt } = merged
  const rows = merged.rows
    .filter((row) => isShown(board.fold, row))
    .map((row) => ({
      ...row,
      player: String(row.seat.id),
      name: row.seat.name,
    }))
  return (
    <>
      <Text color="muted" fontSize="sm">
        {board.caption}{' '}
        {fetchedAt === undefined
          ? 'Only this device’s games are shown so far.'
          : `Updated ${formatAge(now - fetchedAt)}.`}
      </Text>
      <BoardTable board={board} rows={rows} ownPlayer={rows.find(({ own }) => own)?.player} />
      {rows.length === 0 && (
        <Card py="6" color="muted" textAlign="center">
          Nobody is here yet. Play a game and take first place.
        </Card>
      )}
    </>
  )
}
