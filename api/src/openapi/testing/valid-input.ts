import type { JsonSchema } from '@valibot/to-json-schema'
import fc from 'fast-check'
import type * as v from 'valibot'
import { jsonSchemaOf } from '../json-schema.ts'

/** Real values by the name of their field, since a random code or id would name nothing. */
export type Known = Record<string, fc.Arbitrary<unknown>>

/** Input of a schema's shape. A known field nearly always has a real value. */
export function validInput(schema: v.GenericSchema, known: Known): fc.Arbitrary<unknown> {
  function fieldOf(name: string, field: JsonSchema | boolean) {
    const real = known[name]
    return real ? fc.oneof({ arbitrary: real, weight: 15 }, valueOf(field)) : valueOf(field)
  }

  function valueOf(node: JsonSchema | boolean): fc.Arbitrary<unknown> {
    if (typeof node === 'boolean') return fc.jsonValue({ maxDepth: 2 })
    const options = node.anyOf ?? node.oneOf
    if (options) return fc.oneof(...options.map(valueOf))
    if (node.const !== undefined) return fc.constant(node.const)

    switch (node.type) {
      case 'object': {
        const fields = Object.entries(node.properties ?? {})
        const model = Object.fromEntries(
          fields.map(([name, field]) => [name, fieldOf(name, field)]),
        )
        return fc.record(model, { requiredKeys: node.required ?? [] })
      }
      case 'array':
        return fc.array(fc.oneof(...[node.items ?? true].flat().map(valueOf)), { maxLength: 3 })
      case 'string':
        if (node.pattern) return fc.stringMatching(new RegExp(node.pattern))
        return fc.string({ unit: 'grapheme' })
      case 'integer':
        return fc.oneof({ arbitrary: fc.nat(3), weight: 7 }, fc.maxSafeNat())
      case 'boolean':
        return fc.boolean()
      case 'null':
        return fc.constant(null)
      default:
        return valueOf(true)
    }
  }

  return valueOf(jsonSchemaOf(schema))
}
