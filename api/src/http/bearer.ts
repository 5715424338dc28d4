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
  return playerIdOf(requireKey(c))
}

export function requireKey(c: Context): string {
  const key = tokenOf(c)
  if (v.is(PlayerKeySchema, key)) return key
  const message = 'Expected "Authorization: Bearer" and a key of 64 lower-case hexadecimal digits'
  throw new Refusal(401, 'no-key', message, { 'WWW-Authenticate': 'Bearer' })
}
