import * as v from 'valibot'
import { IdSchema } from './fields.ts'

/** Takes a DELETE, with the player's key as a bearer token. It is safe to repeat. */
export const PLAYER_PATH = '/api/v1/player'

export const DeletionSchema = v.object({ deleted: IdSchema })

export type Deletion = v.InferOutput<typeof DeletionSchema>

/** The error code that a deleted player gets from then on. */
export const DELETED = 'deleted'
