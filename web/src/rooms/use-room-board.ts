import { useCallback, useEffect, useMemo } from 'react'
import { api, db, syncer } from '../app/services.ts'
import { useRoomLive } from '../live/use-room-live.ts'
import { useLive } from '../state/use-live.ts'
import { useSignal } from '../state/use-signal.ts'
import type { KnownRoom } from '../storage/database.ts'
import { mergeRoomBoard, type RoomRow } from './merge-room-board.ts'
import {
  createBoardRefresher,
  placeOf,
  readRoomBoard,
  type BoardTarget,
} from './board-snapshots.ts'
import { useFreshJoins } from './use-fresh-joins.ts'

const refresh = createBoardRefresher(db, api, Date.now)

/** A room's board from the device's own data, at once, kept fresh while the server answers. */
export function useRoomBoard(
  room: KnownRoom,
  target: BoardTarget,
): { rows: RoomRow[]; fetchedAt?: number } | undefined {
  const { code, snapshot } = room
  const { id, fold, path, unplaced } = placeOf(room, target)
  const held = useLive(useCallback(() => readRoomBoard(db, { id, unplaced }), [id, unplaced]))
  const { boardsNews } = useRoomLive(room)
  const contacts = useSignal(syncer.contacts)
  useFreshJoins(room, held?.players)

  useEffect(() => {
    void refresh(code, path)
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- each of these prompts a refresh
  }, [code, path, boardsNews, contacts, snapshot?.version])

  return useMemo(() => {
    if (!held) return undefined
    const { served, players, standings } = held
    const shares = served?.shares ?? []
    const rows = mergeRoomBoard({ room: { code, snapshot }, fold, shares, players, standings })
    return { rows, fetchedAt: served?.fetchedAt }
  }, [held, code, snapshot, fold])
}
