import type { Db } from 'mongodb'
import { StoreUnavailable } from '../store.ts'

/** A release that stores what earlier ones would misread raises this, and migrates from the old. */
export const FORMAT = 1

/** Marks a new database with today's format, and refuses one of a later format. */
export async function checkFormat(db: Db): Promise<void> {
  const meta = db.collection<{ _id: string; version: number }>('meta')
  const found =
    (await meta.findOne({ _id: 'format' })) ??
    (await meta.findOneAndUpdate(
      { _id: 'format' },
      { $setOnInsert: { version: FORMAT } },
      { upsert: true },
    ))
  if (found && found.version > FORMAT) {
    throw new StoreUnavailable(
      `The data is from a later release of Pocket Arcade (schema ${found.version})`,
    )
  }
}
