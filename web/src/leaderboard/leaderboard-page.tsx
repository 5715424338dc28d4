import { Button, Heading, Stack, Text } from '@chakra-ui/react'
import { useMemo } from 'react'
import { Link, useSearchParams } from 'wouter'
import { worldBoardId } from '#shared/standings/boards.ts'
import { db } from '../app/services.ts'
import type { BoardEntry } from '../games/game-entry.ts'
import { GAME_ENTRIES } from '../games/index.ts'
import { useLive } from '../state/use-live.ts'
import { listPlayers } from '../storage/players.ts'
import { currentRoom } from '../storage/rooms.ts'
import { Card } from '../ui/card.tsx'
import { formatAge } from '../ui/format.ts'
import { Page } from '../ui/page.tsx'
import { BoardPicker, boardIn } from './board-picker.tsx'
import { BoardTable } from './board-table.tsx'
import { mergeBoard } from './merge-board.ts'
import { useBoard } from './use-board.ts'
import './board-pickers.css'

const BOARD_IDS = GAME_ENTRIES.flatMap(({ boards }) => boards.map(({ key }) => worldBoardId(key)))

const readRoom = () => currentRoom(db)

function boardsPlayed() {
  return db.read(async () => {
    const [player] = await listPlayers(db)
    if (!player) return []
    const standings = await db.standings.bulkGet(BOARD_IDS.map((board) => [board, player.id]))
    return standings.map((standing) => standing?.board)
  })
}

export default function LeaderboardPage() {
  const [params] = useSearchParams()
  const room = useLive(readRoom)
  const played = useLive(boardsPlayed)
  // Of a game's several boards, the first to show is one that the player is on.
  const picked = boardIn(params, (key) => !!played?.includes(worldBoardId(key)))
  const { board } = picked

  return (
    <Page title="Leaderboard">
      <Heading as="h1" size="2xl">
        Leaderboard
      </Heading>
      {room && (
        <Text fontSize="sm">
          These are the world’s boards, which games in a private room stay off.{' '}
          <Link href={`/rooms/${room.code}`} style={{ textDecoration: 'underline' }}>
            See your room’s boards
          </Link>
        </Text>
      )}
      <div className="board-pickers">
        <BoardPicker {...picked} />
      </div>
      {board && <WorldBoard key={board.key} board={board} />}
    </Page>
  )
}

function WorldBoard({ board }: { board: BoardEntry }) {
  const { sources, reached, now, showMore } = useBoard(board)
  const rows = useMemo(() => sources && mergeBoard(sources), [sources])
  if (!sources || !rows) return null
  const { snapshot, players } = sources

  return (
    <Stack gap="3">
      <Text color="muted" fontSize="sm">
        {board.caption} {reached === false && 'The server is out of reach. '}
        {snapshot
          ? `Updated ${formatAge(now - snapshot.fetchedAt)}.`
          : 'Only this device’s players are shown so far.'}
      </Text>
      <BoardTable board={board} rows={rows} ownPlayer={players[0]?.id} />
      {rows.length === 0 && (
        <Card py="8" color="muted" textAlign="center">
          Nobody is here yet. Play a game and take first place.
        </Card>
      )}
      {snapshot?.next && (
        <Button variant="outline" onClick={() => void showMore()}>
          Show more
        </Button>
      )}
    </Stack>
  )
}
