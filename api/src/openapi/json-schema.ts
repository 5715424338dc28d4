import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema'
import type * as v from 'valibot'

/** A schema as it is on the wire, before any transformation. What cannot be converted throws. */
export function jsonSchemaOf(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    typeMode: 'input',
    // Every number in JSON is finite.
    ignoreActions: ['finite'],
  })
  return converted
}
