import { LIMITS } from '#shared/protocol/limits.ts'
import { Refusal } from './errors.ts'

/**
 * A request's bytes, counted as they come so that a chunked body is limited too. Hono's `bodyLimit`
 * leaves the excess unread, which stalls the connection and fails the next request sent on it.
 */
export async function readBody(request: Request): Promise<Buffer> {
  const declared = Number(request.headers.get('Content-Length'))
  if (declared > LIMITS.bodyBytes) throw tooLarge()
  // Node reads no further than the declared length, and a web stream costs more than a small sync.
  if (declared > 0) return Buffer.from(await request.arrayBuffer().catch(refuseCutBody))

  const { body } = request
  if (!body) return Buffer.alloc(0)

  const reader = body.getReader()
  const chunks: Uint8Array[] = []
  for (let size = 0; size <= LIMITS.bodyBytes;) {
    const { done, value } = await reader.read().catch(refuseCutBody)
    if (done) return Buffer.concat(chunks)
    chunks.push(value)
    size += value.length
  }
  // The Node adapter closes the connection if discarding the rest takes more than a moment.
  reader.releaseLock()
  body.pipeTo(new WritableStream()).catch(() => {})
  throw tooLarge()
}

function tooLarge(): Refusal {
  return new Refusal(413, 'too-large', `The body is larger than ${LIMITS.bodyBytes} bytes`)
}

/** A connection that drops half way is no failure of the server's, so it is not logged as one. */
function refuseCutBody(): never {
  throw new Refusal(400, 'cut-short', 'The body ended early')
}
