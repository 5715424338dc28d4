import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import * as v from 'valibot'

export const PlayerKeySchema = v.pipe(
  v.string(),
  v.regex(/^[0-9a-f]{64}$/, 'Expected 64 lower-case hexadecimal digits'),
)

/** The id is public and the key is not, so a server can check a request with no sign-up. */
export function playerIdOf(key: string): string {
  return bytesToHex(sha256(utf8ToBytes(key))).slice(0, 32)
}
