import { useSearchParams } from 'wouter'
import type { BoardEntry, GameEntry } from '../games/game-entry.ts'
import { findEntry, GAME_ENTRIES } from '../games/index.ts'
import { SelectField } from '../ui/select-field.tsx'

const GAME_OPTIONS = GAME_ENTRIES.filter(({ boards }) => boards.length > 0).map((entry) => ({
  value: entry.rules.game,
  label: entry.title,
}))

interface Picked {
  entry: GameEntry
  board: BoardEntry | undefined
}

/** The game and board that an address asks for. If it names no board, a preferred one comes first. */
export function boardIn(params: URLSearchParams, prefer?: (key: string) => boolean): Picked {
  const asked = findEntry(params.get('game'))
  const entry = asked?.boards.length ? asked : GAME_ENTRIES[0]
  const board =
    entry.boards.find(({ key }) => key === params.get('board')) ??
    entry.boards.find(({ key }) => prefer?.(key)) ??
    entry.boards[0]
  return { entry, board }
}

/** Chooses a game and one of its boards, and keeps the choice in the address. */
export function BoardPicker({ entry: { rules, boards }, board }: Picked) {
  const [, setParams] = useSearchParams()
  return (
    <>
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
    </>
  )
}
