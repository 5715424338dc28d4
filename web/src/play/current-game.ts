import * as v from 'valibot'
import { findRules } from '#shared/engine/judge.ts'
import { replay } from '#shared/engine/replay.ts'
import { Illegal, type Rules } from '#shared/engine/rules.ts'
import { GAMES } from '#shared/games/index.ts'
import { playerIdOf } from '#shared/protocol/player-key.ts'
import type { Recording } from '#shared/protocol/recording.ts'
import { db, deviceNotes, saver, tabNotes } from '../app/services.ts'
import { impatiently, withReopen } from '../storage/database.ts'
import { newId } from '../storage/ids.ts'
import { slotOf, type Save } from '../storage/save-game.ts'
import { createSession, type Session } from './session.ts'

const NOTE = 'current-game'

const PlaceSchema = v.object({ player: v.string(), slot: v.string() })

type Place = v.InferOutput<typeof PlaceSchema>

/** The player whose game it is. */
export type Owner = NonNullable<Save['owner']>

/** Stands in for the notes where Web Storage is forbidden. */
let lastChosen: Place | undefined

/** Makes this the game that `/play` shows: in this tab, and after a relaunch. */
export function makeCurrent({ player, slot }: Place): void {
  lastChosen = { player, slot }
  tabNotes.write(NOTE, lastChosen)
  deviceNotes.write(NOTE, lastChosen)
}

/** Deals a new game and makes it current. Its owner is fixed here, whoever plays next. */
export async function beginGame(
  { key, name }: Owner,
  rules: Rules,
  config: unknown,
): Promise<void> {
  const player = playerIdOf(key)
  const recording: Recording = {
    id: newId(),
    player,
    game: rules.game,
    version: rules.version,
    config,
    origin: { kind: 'free' },
    moves: [],
    playedAt: Date.now(),
  }
  makeCurrent({ player, slot: slotOf(recording) })
  // Another tab may hold the ending of the game that this one would record as quit.
  await saver.recover()
  await saver.save({ recording, elapsedMs: 0, owner: { key, name } })
}

/** A session for the current game, or null if there is none to go on with. */
export async function openCurrentGame(): Promise<{ session: Session; owner: Owner } | null> {
  const place =
    lastChosen ?? tabNotes.read(NOTE, PlaceSchema) ?? deviceNotes.read(NOTE, PlaceSchema)
  const saved = place && (await latestSave(place))
  if (!place || !saved?.owner) return null

  const { recording, elapsedMs, owner } = saved
  const rules = findRules(GAMES, recording)
  const game = rules && replay(rules, recording)
  if (!game || game instanceof Illegal || game.result) return null
  makeCurrent(place)
  const session = createSession({
    game,
    recording,
    elapsedMs,
    save: (save) => saver.save({ ...save, owner }),
    now: () => performance.now(),
  })
  return { session, owner }
}

async function latestSave({ player, slot }: Place): Promise<Save | undefined> {
  await saver.settled()
  const held = saver
    .unsaved()
    .filter(({ recording }) => recording.player === player && slotOf(recording) === slot)
  return held.at(-1) ?? withReopen(db, () => impatiently(storedSave({ player, slot })))
}

function storedSave({ player, slot }: Place): Promise<Save | undefined> {
  return db.read(async () => {
    const game = await db.unfinished.get([player, slot])
    const owner = await db.players.get(player)
    return game && owner && { ...game, owner: { key: owner.key, name: owner.name } }
  })
}
