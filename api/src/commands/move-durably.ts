import { closeSync, fsyncSync, openSync, renameSync } from 'node:fs'
import { dirname } from 'node:path'

/** Renames within one disk, so that after a power cut `to` is the old file or all of the new. */
export function moveDurably(from: string, to: string): void {
  flush(from, 'r+')
  renameSync(from, to)
  // Windows cannot flush a folder.
  if (process.platform !== 'win32') flush(dirname(to), 'r')
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags)
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}
