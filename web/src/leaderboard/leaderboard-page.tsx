import { Button, Flex, Heading, Stack, Text } from '@chakra-ui/react'
import { useMemo } from 'react'
import { useSearchParams } from 'wouter'
import { worldBoardId } from '#shared/standings/boards.ts'
import { db } from '../app/services.ts'
import type { BoardEntry } from '../games/game-entry.ts'
import { useLive } from '../state/use-live.ts'
import { listPlayers } from '../storage/players.ts'
import { Card } from '../ui/card.tsx'
import { formatAge } from '../ui/format.ts'
import { Page } from '../ui/page.tsx'
import { BoardPicker, boardIn } from './board-picker.tsx'
import { BoardTable } from './board-table.tsx'
import { mergeBoard } from './merge-board.ts'
import { useBoard } from './use-board.ts'

function boardsPlayed() {
  return db.read(async () => {
    const [player] = await listPlayers(db)
    const standings = player ? await db.standings.where({ player: player.id }).toArray() : []
    return standings.map(({ board }) => board)
  })
}

export default function LeaderboardPage() {
  const [params] = useSearchParams()
  const played = useLive(boardsPlayed)
  // Of a game's several boards, the first to show is one that the player is on.
  const { entry, board } = boardIn(params, (key) => !!played?.includes(worldBoardId(key)))

  return (
    <Page title="Leaderboard">
      <Heading as="h1" size="2xl">
        Leaderboard
      </Heading>
      <Flex gap="3">
        <BoardPicker entry={entry} board={board} />
      </Flex>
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
