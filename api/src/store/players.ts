export interface Player {
  id: string
  /** Null while the player is unlisted: known only inside rooms, and kept out of the world. */
  name: string | null
  /** The operator has hidden the name from the world's boards. */
  hidden: boolean
  /** The standings include every entry of the player's log up to this number. */
  settled: number
}

export interface PlayerStore {
  /** Those that exist, in any order. */
  findPlayers(ids: string[]): Promise<Player[]>
  /** In order of id, starting after the given one. */
  listPlayers(after: string, limit: number): Promise<Player[]>
  /** The listed players whose name starts so, in order of `namePosition`, starting after the given one. */
  searchPlayers(start: string, after: string, limit: number): Promise<Player[]>
  /** Adds the player with nothing settled, unless the id is known. Gives the player as stored. */
  addPlayer(id: string, name: string | null): Promise<Player>
  /** Lists an unlisted player, and does nothing to any other. */
  namePlayer(id: string, name: string): Promise<void>
  /** Does nothing if the id is unknown. */
  setHidden(id: string, hidden: boolean): Promise<void>
  /** Raises the player's settled mark, and never lowers it. */
  markSettled(id: string, number: number): Promise<void>
  /** Sets every player's settled mark to 0. */
  dropMarks(): Promise<void>
}
