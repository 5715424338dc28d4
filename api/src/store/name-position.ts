import { nameKey } from '#shared/protocol/name.ts'

/** What `namePosition` makes of a real player. */
export const NAME_POSITION_PATTERN = /^[0-9a-f]*-[0-9a-f]{32}$/

/** ASCII text that sorts players by name, and then by id. The unlisted have no place. */
export function namePosition({ id, name }: { id: string; name: string | null }): string | null {
  return name === null ? null : `${encode(name)}-${id}`
}

/** The positions, both excluded, between which lie the names that start so and follow `after`. */
export function nameRange(start: string, after: string): { above: string; below: string } {
  const prefix = encode(start)
  // `g` sorts after every hexadecimal digit.
  return { above: after > prefix ? after : prefix, below: `${prefix}g` }
}

/** As hexadecimal, no character means anything to a store, and both stores sort names alike. */
function encode(name: string): string {
  // A sigma takes its final form at the end of a search, but not in the middle of the name sought.
  return Buffer.from(nameKey(name).replaceAll('ς', 'σ')).toString('hex')
}
