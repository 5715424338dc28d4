import * as v from 'valibot'
import { findRules } from '#shared/engine/judge.ts'
import { replay } from '#shared/engine/replay.ts'
import { Illegal, type Rules } from '#shared/engine/rules.ts'
import { GAMES } from '#shared/games/index.ts'
import type { Recording } from '#shared/protocol/recording.ts'
import { db, deviceNotes, saver, tabNotes } from '../app/services.ts'
import { withReopen } from '../storage/database.ts'
import { newId } from '../storage/ids.ts'
import { slotOf, type Save } from '../storage/save-game.ts'
import { createSession, type Session } from './session.ts'

const NOTE = 'current-game'

const PlaceSchema = v.object({ player: v.string(), slot: v.string() })

type Place = v.InferOutput<typeof PlaceSchema>

/** Stands in for the notes where Web Storage is forbidden. */
let lastChosen: Place | undefined

/** Makes this the game that `/play` shows: in this tab, and after a relaunch. */
export function makeCurrent({ player, slot }: Place): void {
  lastChosen = { player, slot }
  tabNotes.write(NOTE, lastChosen)
  deviceNotes.write(NOTE, lastChosen)
}

/** Deals a new game and makes it current. Its owner is fixed here, whoever plays next. */
export async function beginGame(player: string, rules: Rules, config: unknown): Promise<void> {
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
  await saver.save({ recording, elapsedMs: 0 })
}

/** A session for the current game, or null if there is none to go on with. */
export async function openCurrentGame(): Promise<Session | null> {
  const place =
    lastChosen ?? tabNotes.read(NOTE, PlaceSchema) ?? deviceNotes.read(NOTE, PlaceSchema)
  const saved = place && (await latestSave(place))
  if (!saved) return null

  const { recording, elapsedMs } = saved
  const rules = findRules(GAMES, recording)
  const game = rules && replay(rules, recording)
  if (!game || game instanceof Illegal || game.result) return null
  makeCurrent(place)
  return createSession({
    game,
    recording,
    elapsedMs,
    save: saver.save,
    now: () => performance.now(),
  })
}

async function latestSave({ player, slot }: Place): Promise<Save | undefined> {
  await saver.settled()
  const held = saver
    .unsaved()
    .filter(({ recording }) => recording.player === player && slotOf(recording) === slot)
  return held.at(-1) ?? withReopen(db, () => db.unfinished.get([player, slot]))
}
