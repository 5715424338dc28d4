// oxlint-disable no-restricted-imports -- It plays the games as tests do.
import { createHash } from 'node:crypto'
import { PRESETS } from '#shared/games/flood/rules.ts'
import type { Recording } from '#shared/protocol/recording.ts'
import { floodGame } from '#shared/testing/flood-games.ts'
import { walletDraws } from '#shared/testing/lottery-draws.ts'
import { mastermindGame } from '#shared/testing/mastermind-games.ts'
import { wonGame } from '#shared/testing/recordings.ts'

export const MIX = '10 Number Sort, 5 Lottery draws, 4 Mastermind and 1 Flood match in every 20'

/** The short games finish more often than the long. */
const ORDER = 'NLNMNLNMNLNFNLNMNLNM'
const LEVELS = ['easy', 'medium', 'hard'] as const

/** Games other than draws are played once and dealt to every player. An id is the player's own. */
const played: Recording[] = []

/** A player's first games. `shift` keeps players from all playing the same game at once. */
export function gamesOf(player: string, count: number, shift = 0): Recording[] {
  return Array.from({ length: count }, (_, i) => i + (shift % ORDER.length)).flatMap((place) => {
    const kind = ORDER[place % ORDER.length]
    if (kind === 'L') return walletDraws(player, place, [[2, 1, 0]])
    return { ...(played[place] ??= play(kind, place)), player }
  })
}

function play(kind: string | undefined, place: number): Recording {
  // Scattered as real ids are, since an index takes ascending ones more cheaply.
  const id = createHash('sha256').update(String(place)).digest('hex').slice(0, 32)
  if (kind === 'F') return floodGame('', PRESETS.easy, id)
  return kind === 'M' ? mastermindGame('', 6, id) : wonGame('', LEVELS[place % LEVELS.length], id)
}
