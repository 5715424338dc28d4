import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto'
import * as v from 'valibot'

const CIPHER = 'aes-256-gcm'
const NONCE_BYTES = 12
const TAG_BYTES = 16

export interface Seal<Contents> {
  close(contents: Contents): string
  /** Null unless it was closed with the same secret for the same purpose, and is unaltered. */
  open(sealed: string): Contents | null
}

/** Authenticated encryption of JSON. The secret must be too long to guess. */
export function createSeal<Contents>(
  secret: string | Buffer,
  purpose: string,
  schema: v.GenericSchema<unknown, Contents>,
): Seal<Contents> {
  const key = Buffer.from(hkdfSync('sha256', secret, '', purpose, 32))
  const options = { authTagLength: TAG_BYTES }

  return {
    close(contents) {
      const nonce = randomBytes(NONCE_BYTES)
      const cipher = createCipheriv(CIPHER, key, nonce, options)
      const body = Buffer.concat([cipher.update(JSON.stringify(contents)), cipher.final()])
      return Buffer.concat([nonce, body, cipher.getAuthTag()]).toString('base64url')
    },

    open(sealed) {
      const bytes = Buffer.from(sealed, 'base64url')
      try {
        const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), options)
        decipher.setAuthTag(bytes.subarray(-TAG_BYTES))
        const body = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES))
        return v.parse(schema, JSON.parse(Buffer.concat([body, decipher.final()]).toString()))
      } catch {
        return null
      }
    },
  }
}
