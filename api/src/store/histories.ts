/** A log entry's place in its player's history on one board. */
export interface HistoryPlace {
  board: string
  /** ASCII text that sorts the history. No two entries of a history share one. */
  position: string
  /** The entry's number in the log. */
  number: number
}

export interface HistoryEntry {
  position: string
  /** JSON text, as in the log. */
  recording: string
}

/** Indexes into the logs, so that one kind of game is listed without reading a player's others. */
export interface HistoryStore {
  /** Adds those places that are not there yet. */
  addToHistory(player: string, places: HistoryPlace[]): Promise<void>
  /** In order of position, starting after the given one. */
  listHistory(player: string, board: string, after: string, limit: number): Promise<HistoryEntry[]>
  /** Empties the histories on boards whose ids start so (by default, all), and leaves the logs alone. */
  dropHistories(prefix?: string): Promise<void>
  dropHistoriesOf(player: string): Promise<void>
}
