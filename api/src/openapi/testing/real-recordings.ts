import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import * as v from 'valibot'
import { GAMES } from '#shared/games/index.ts'
import { AcceptedRecordingSchema, type Recording } from '#shared/protocol/recording.ts'
import { dailyGame } from '#shared/testing/daily-games.ts'
import { walletDraws } from '#shared/testing/lottery-draws.ts'
import { mastermindGame } from '#shared/testing/mastermind-games.ts'
import { wonGame } from '#shared/testing/recordings.ts'

const FixtureSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ recording: AcceptedRecordingSchema })),
)

/** The stored recordings of every game. */
export const FIXTURES: Recording[] = GAMES.flatMap(({ game, version }) => {
  const file = new URL(
    `../../../../shared/games/fixtures/${game}.v${version}.json`,
    import.meta.url,
  )
  return v.parse(FixtureSchema, readFileSync(file, 'utf8')).map(({ recording }) => recording)
})

/** A player's legal games, in a room and out of it. An id is stored once, so most are new. */
export function realRecordings(player: string, code: string, race: string) {
  const id = fc.stringMatching(/^[0-9a-f]{32}$/)
  const room = { code, season: 1 }
  const game = fc.oneof(
    { arbitrary: fc.constantFrom(...FIXTURES).map((stored) => ({ ...stored, player })), weight: 4 },
    id.map((fresh) => wonGame(player, 'easy', fresh)),
    id.map((fresh) => mastermindGame(player, 3, fresh)),
    id.map((fresh) => dailyGame(player, '2027-01-15', { id: fresh })),
    fc.nat().map((wallet) => walletDraws(player, wallet, [[2, 0]])[0]),
    id.map((fresh) => {
      return {
        ...wonGame(player, 'easy', race),
        id: fresh,
        origin: { kind: 'race', id: race },
        room,
      }
    }),
  )
  return fc.oneof(
    game,
    game.map((recording) => ({ ...recording, room })),
  )
}
