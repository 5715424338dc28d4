import { Button, Flex, Heading, Stack, Text } from '@chakra-ui/react'
import { useMemo } from 'react'
import { useSearchParams } from 'wouter'
import { worldBoardId } from '#shared/standings/boards.ts'
import { db } from '../app/services.ts'
import type { BoardEntry } from '../games/game-entry.ts'
import { findEntry, GAME_ENTRIES } from '../games/index.ts'
import { useLive } from '../state/use-live.ts'
import { listPlayers } from '../storage/players.ts'
import { Card } from '../ui/card.tsx'
import { formatAge } from '../ui/format.ts'
import { Page } from '../ui/page.tsx'
import { SelectField } from '../ui/select-field.tsx'
import { BoardTable } from './board-table.tsx'
import { mergeBoard } from './merge-board.ts'
import { useBoard } from './use-board.ts'

const GAME_OPTIONS = GAME_ENTRIES.filter(({ boards }) => boards.length > 0).map((entry) => ({
  value: entry.rules.game,
  label: entry.title,
}))

function boardsPlayed() {
  return db.read(async () => {
    const [player] = await listPlayers(db)
    const standings = player ? await db.standings.where({ player: player.id }).toArray() : []
    return standings.map(({ board }) => board)
  })
}

export default function LeaderboardPage() {
  const [params, setParams] = useSearchParams()
  const asked = findEntry(params.get('game'))
  const { rules, boards } = asked?.boards.length ? asked : GAME_ENTRIES[0]
  const played = useLive(boardsPlayed)
  // Of a game's several boards, the first to show is one that the player is on.
  const board =
    boards.find(({ key }) => key === params.get('board')) ??
    boards.find(({ key }) => played?.includes(worldBoardId(key))) ??
    boards[0]

  return (
    <Page title="Leaderboard">
      <Heading as="h1" size="2xl">
        Leaderboard
      </Heading>
      <Flex gap="3">
        <SelectField
          label="Game"
          options={GAME_OPTIONS}
          value={rules.game}
          onChange={(game) => setParams({ game }, { replace: true })}
        />
        {board && boards.length > 1 && (
          <SelectField
            label="Board"
            options={boards.map(({ key, label }) => ({ value: key, label }))}
            value={board.key}
            onChange={(key) => setParams({ game: rules.game, board: key }, { replace: true })}
          />
        )}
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
