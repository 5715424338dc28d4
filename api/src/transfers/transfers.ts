import { scrypt } from 'node:crypto'
import {
  TRANSFER_CODE_LENGTH,
  TRANSFER_MINUTES,
  TravellerSchema,
  type Traveller,
} from '#shared/protocol/moving.ts'
import { playerIdOf } from '#shared/protocol/player-key.ts'
import { makeCode } from '#shared/rooms/code.ts'
import { Refusal } from '../http/errors.ts'
import type { Transfer } from '../store/links.ts'
import type { Store } from '../store/store.ts'
import { createSeal } from './seal.ts'

const LIFE_MS = TRANSFER_MINUTES * 60_000
/** How long a spent code is remembered, so that it is not taken for a mistyped one. */
const MEMORY_MS = 86_400_000

export interface TransferContext {
  store: Store
  now: () => number
  randomBelow: (bound: number) => number
}

/** What a code gives: the id of its record, and the secret that the record is sealed with. */
export interface Stretched {
  id: string
  secret: Buffer
}

/** A code is short, so trying them all against a copy of the store is made slow. */
export function stretch(code: string): Promise<Stretched> {
  return new Promise((resolve, reject) => {
    scrypt(code, 'pocket-arcade transfer', 48, { N: 4096 }, (error, bytes) => {
      if (error) reject(error)
      else resolve({ id: bytes.toString('hex', 0, 16), secret: bytes.subarray(16) })
    })
  })
}

/** Gives the new code. */
export async function openTransfer(context: TransferContext, traveller: Traveller) {
  const { store, now, randomBelow } = context
  const player = playerIdOf(traveller.key)
  for (;;) {
    const code = makeCode(TRANSFER_CODE_LENGTH, randomBelow)
    const { id, secret } = await stretch(code)
    const sealed = sealOf(secret).close(traveller)
    const transfer = { id, player, sealed, used: false, expiresAt: now() + LIFE_MS }
    if (await store.addTransfer(transfer)) return code
  }
}

/**
 * The first claim seals the record again under its own key. The code alone then opens nothing,
 * while a device whose reply was lost has ten more minutes in which to ask again.
 */
export async function claimTransfer(
  { store, now }: TransferContext,
  found: Transfer,
  secret: Buffer,
  claimKey: string,
): Promise<Traveller> {
  const contentsOf = (transfer: Transfer | null, key?: string) =>
    transfer?.sealed && transfer.expiresAt > now()
      ? sealOf(secret, key).open(transfer.sealed)
      : null

  if (!found.used) {
    const waiting = contentsOf(found)
    if (!waiting) throw new Refusal(410, 'code-expired', 'That code has expired. Get a new one')
    await store.spendTransfer(found.id, sealOf(secret, claimKey).close(waiting), now() + LIFE_MS)
  }
  const traveller = contentsOf(await store.findTransfer(found.id), claimKey)
  if (traveller) return traveller
  throw new Refusal(410, 'code-used', 'That code has been used already. Get a new one')
}

export function sweepTransfers(store: Store, now: number): Promise<void> {
  return store.expireTransfers(now, now - MEMORY_MS)
}

function sealOf(secret: Buffer, claimKey = '') {
  return createSeal(Buffer.concat([secret, Buffer.from(claimKey)]), 'transfer', TravellerSchema)
}
