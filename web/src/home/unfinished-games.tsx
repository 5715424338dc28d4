import { Box, Button, Heading } from '@chakra-ui/react'
import { useLocation } from 'wouter'
import { dailyDateOf } from '#shared/engine/origin.ts'
import { db } from '../app/services.ts'
import { findEntry } from '../games/index.ts'
import { makeCurrent } from '../play/current-game.ts'
import type { Player, UnfinishedGame } from '../storage/database.ts'
import { takeTurn } from '../storage/players.ts'
import { RACE_SLOT } from '../storage/save-game.ts'
import { Card } from '../ui/card.tsx'

export function UnfinishedGames({ player, games }: { player: Player; games: UnfinishedGame[] }) {
  const [, navigate] = useLocation()

  function resume(game: UnfinishedGame) {
    makeCurrent(game)
    // Whose turn it is only affects the name that Home offers, so play does not wait for it.
    takeTurn(db, { name: player.name, player }).catch(() => player)
    navigate('/play')
  }

  return games.map((game) => {
    const entry = findEntry(game.recording.game)
    // A daily puzzle is taken up again from its own card.
    if (!entry || game.player !== player.id || dailyDateOf(game.recording)) return null
    const title = game.slot === RACE_SLOT ? `${entry.title} race` : entry.title
    return (
      <Card key={game.slot} display="flex" alignItems="center" gap="3" py="2">
        <Box className="art" width="14" flexShrink="0">
          <entry.Art />
        </Box>
        <Box flex="1" minW="0">
          <Heading size="md">{title}</Heading>
          <Box color="muted" fontSize="sm" truncate>
            {entry.describe(game.recording.config)}
            {/* In a room, the host may have changed the name. */}
            {!game.recording.room && (
              <>
                {' '}
                · <bdi>{player.name}</bdi>
              </>
            )}
          </Box>
        </Box>
        <Button size="sm" aria-label={`Resume ${title}`} onClick={() => resume(game)}>
          Resume
        </Button>
      </Card>
    )
  })
}
