import type { Context } from 'hono'

/** As `c.json`, with the length that tells `compress` to leave a small reply alone. */
export function sizedJson(c: Context, value: unknown): Response {
  const text = JSON.stringify(value)
  const length = String(Buffer.byteLength(text))
  return c.body(text, 200, { 'Content-Type': 'application/json', 'Content-Length': length })
}
