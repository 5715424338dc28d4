export interface Player {
  id: string
  name: string
  /** The standings include every entry of the player's log up to this number. */
  settled: number
}

export interface PlayerStore {
  /** Those that exist, in any order. */
  findPlayers(ids: string[]): Promise<Player[]>
  /** In order of id, starting after the given one. */
  listPlayers(after: string, limit: number): Promise<Player[]>
  /** Adds the player with nothing settled, unless the id is known. Gives the player as stored. */
  addPlayer(id: string, name: string): Promise<Player>
  /** Raises the player's settled mark, and never lowers it. */
  markSettled(id: string, number: number): Promise<void>
  /** Sets every player's settled mark to 0. */
  dropMarks(): Promise<void>
}
