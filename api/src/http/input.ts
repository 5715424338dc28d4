import type { Context } from 'hono'
import * as v from 'valibot'
import { explain } from '#shared/protocol/explain.ts'
import { LIMITS } from '#shared/protocol/limits.ts'
import { readBody } from './body.ts'
import { Refusal } from './errors.ts'
import { nestsDeeperThan } from './nesting.ts'

const UTF_8 = new TextDecoder('utf-8', { fatal: true })

export async function readJson<Output>(
  c: Context,
  schema: v.GenericSchema<unknown, Output>,
): Promise<Output> {
  const bytes = await readBody(c.req.raw)
  if (nestsDeeperThan(LIMITS.nesting, bytes)) {
    throw new Refusal(400, 'too-deep', `The body is nested more than ${LIMITS.nesting} deep`)
  }
  return parseInput(schema, parseJson(bytes))
}

export function parseInput<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
): Output {
  const parsed = v.safeParse(schema, input, { abortEarly: true })
  if (!parsed.success) throw new Refusal(400, 'bad-request', explain(parsed.issues))
  return parsed.output
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(UTF_8.decode(bytes))
  } catch {
    throw new Refusal(400, 'bad-json', 'The body is not JSON in UTF-8')
  }
}
