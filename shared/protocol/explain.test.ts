import * as v from 'valibot'
import { expect, test } from 'vitest'
import { explain } from './explain.ts'

function explained(schema: v.GenericSchema, input: unknown, within?: string) {
  const { issues } = v.safeParse(schema, input)
  return issues && explain(issues, within)
}

const count = v.number('Expected a count')

test('says where the input is wrong', () => {
  const schema = v.object({ rows: v.array(count) })
  expect(explained(schema, { rows: [1, 'x'] })).toBe('rows.1: Expected a count')
  expect(explained(schema, { rows: ['x'] }, 'page')).toBe('page.rows.0: Expected a count')
})

test('names no place when the whole input is wrong', () => {
  expect(explained(count, 'x')).toBe('Expected a count')
})

test('does not echo long input in full', () => {
  expect(explained(v.number(), 'x'.repeat(10_000))).toHaveLength(200)
})
