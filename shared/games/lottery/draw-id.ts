import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Config } from './rules.ts'

/** A draw's id follows from its place in the wallet, so it can be recorded only once. */
export function drawId(player: string, place: Pick<Config, 'wallet' | 'drawNumber'>): string {
  const digest = sha256(utf8ToBytes(`${player}/${place.wallet}/${place.drawNumber}`))
  return bytesToHex(digest.slice(0, 16))
}
