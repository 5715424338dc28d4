import type { Fold } from '#shared/engine/rules.ts'
import {
  RoomBoardSchema,
  RoomSnapshotSchema,
  ROOMS_PATH,
  type Race,
  type Seat,
} from '#shared/protocol/rooms.ts'
import { combineSeats, type SeatRow } from '#shared/rooms/seats.ts'
import { isPlaced, openingTally } from '#shared/standings/boards.ts'
import { compareValues, type Tally } from '#shared/standings/fold.ts'
import { csvText, type Column } from '../../files/csv.ts'
import { findEntry, GAME_ENTRIES } from '../../games/index.ts'
import type { ApiClient } from '../../sync/api-client.ts'
import { findSeats } from '../find-seats.ts'
import type { Recovery } from './recovery-code.ts'

const BOARDS = GAME_ENTRIES.flatMap(({ title, boards }) =>
  boards.map((board) => ({
    board,
    heading: board.fold === 'sum' ? `${title} points` : `${title} ${board.label} (lower is better)`,
  })),
)

/**
 * A row for each seat that is not removed, with its scores in a season and, for the current season,
 * the last race. All of it is fetched afresh: it fails rather than leave anything out.
 */
export async function resultsCsv(
  api: ApiClient,
  { code, hostKey: bearer }: Recovery,
  season: number,
) {
  const base = `${ROOMS_PATH}/${code}`
  const room = await api({ path: `${base}/visits`, bearer, body: {}, reply: RoomSnapshotSchema })
  const seats = findSeats(room.seats).filter(({ removed }) => !removed)

  async function rowsAt(path: string, fold: Fold, opening?: Tally) {
    const { shares } = await api({ path: `${base}/${path}`, bearer, reply: RoomBoardSchema })
    return combineSeats(fold, seats, shares, opening)
  }

  const scores = await Promise.all(
    BOARDS.map(async ({ board, heading }): Promise<Column<Seat>> => {
      const path = `boards/${board.key}?season=${season}`
      const rows = await rowsAt(path, board.fold, openingTally(board))
      return [heading, cellOf(rows, ({ value }) => value[0])]
    }),
  )
  const lastRun = room.race?.id ? room.race : room.previous
  const race = season === room.season ? lastRun : undefined
  const raced = race?.id ? raceColumns(race, await rowsAt(`races/${race.id}`, 'first')) : []
  return csvText([['Name', ({ name }) => name], ...scores, ...raced], seats)
}

function raceColumns({ number, game }: Race, rows: SeatRow[]): Column<Seat>[] {
  const title = `Race ${number} (${findEntry(game)?.title ?? game})`
  const placeOf = (row: SeatRow) =>
    1 + rows.findIndex(({ value }) => compareValues('first', value, row.value) === 0)
  return [
    [`${title} place`, cellOf(rows, (row) => (isPlaced(row) ? placeOf(row) : 'not solved'))],
    [
      `${title} seconds`,
      cellOf(rows, ({ detail }) => detail?.durationMs && detail.durationMs / 1000),
    ],
    [`${title} late`, cellOf(rows, ({ detail }) => (detail?.late ? 'yes' : 'no'))],
  ]
}

/** A seat with no row gets an empty cell. */
function cellOf(rows: SeatRow[], read: (row: SeatRow) => string | number | undefined) {
  const cells = new Map(rows.map((row) => [row.seat.id, read(row)]))
  return ({ id }: Seat) => cells.get(id) ?? ''
}
