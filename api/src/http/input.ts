import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import * as v from 'valibot'
import { explain } from '#shared/protocol/explain.ts'
import { LIMITS } from '#shared/protocol/limits.ts'
import { Refusal } from './errors.ts'

const checkSize = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError() {
    throw new Refusal(413, 'too-large', `The body is larger than ${LIMITS.bodyBytes} bytes`)
  },
})

/** Counts the bytes of a chunked body too. It goes before any handler that calls `readJson`. */
export const limitBody: MiddlewareHandler = (c, next) => checkSize(c, next).catch(refuseCutBody)

export async function readJson<Output>(
  c: Context,
  schema: v.GenericSchema<unknown, Output>,
): Promise<Output> {
  const json = parseJson(await c.req.arrayBuffer().catch(refuseCutBody))
  if (nestsDeeperThan(LIMITS.nesting, json)) {
    throw new Refusal(400, 'too-deep', `The body is nested more than ${LIMITS.nesting} deep`)
  }
  return parseInput(schema, json)
}

export function parseInput<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
): Output {
  const parsed = v.safeParse(schema, input, { abortEarly: true })
  if (!parsed.success) throw new Refusal(400, 'bad-request', explain(parsed.issues))
  return parsed.output
}

/** A connection that drops half way is everyday weather, not a failure of the server. */
function refuseCutBody(error: unknown): never {
  throw error instanceof Refusal ? error : new Refusal(400, 'cut-short', 'The body ended early')
}

function parseJson(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    throw new Refusal(400, 'bad-json', 'The body is not JSON in UTF-8')
  }
}

function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((inner) => nestsDeeperThan(depth - 1, inner))
}
