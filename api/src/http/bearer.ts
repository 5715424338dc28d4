import type { Context } from 'hono'
import * as v from 'valibot'
import { playerIdOf, PlayerKeySchema } from '#shared/protocol/player-key.ts'
import { Refusal } from './errors.ts'

export function tokenOf(c: Context): string | undefined {
  return /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1]
}

/** The id of the player whose key the request bears, if it bears one. */
export function bearerOf(c: Context): string | undefined {
  const key = tokenOf(c)
  return v.is(PlayerKeySchema, key) ? playerIdOf(key) : undefined
}

export function requirePlayer(c: Context): string {
  const player = bearerOf(c)
  if (player) return player
  const message = 'Expected "Authorization: Bearer" and a key of 64 lower-case hexadecimal digits'
  throw new Refusal(401, 'no-key', message, { 'WWW-Authenticate': 'Bearer' })
}
