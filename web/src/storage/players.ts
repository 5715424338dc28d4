import { nameKey } from '#shared/protocol/name.ts'
import { playerIdOf } from '#shared/protocol/player-key.ts'
import type { Database, Player } from './database.ts'
import { newKey } from './ids.ts'

/** The device's players, the one chosen last first. */
export function listPlayers(db: Database): Promise<Player[]> {
  return db.players.orderBy('turn').reverse().toArray()
}

export function findByName(players: Player[], name: string): Player | undefined {
  const wanted = nameKey(name)
  return players.find((player) => nameKey(player.name) === wanted)
}

/** Makes the player of this name the current one. A name new to the device makes a new player. */
export function choosePlayer(db: Database, name: string, key = newKey()): Promise<Player> {
  return db.write(async () => {
    const players = await listPlayers(db)
    const known = findByName(players, name)
    const player = {
      ...(known ?? { id: playerIdOf(key), key, name, head: null, pulled: 0 }),
      turn: (players[0]?.turn ?? 0) + 1,
    }
    await db.players.put(player)
    return player
  })
}
