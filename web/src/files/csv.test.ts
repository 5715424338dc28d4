import { expect, test } from 'vitest'
import { csvText } from './csv.ts'

const lineFor = (value: string | number) =>
  csvText([['Value', (row) => row]], [value]).split('\r\n')[1]

test('starts with a byte order mark and the headings, even with no rows', () => {
  expect(csvText([['Name', String]], [])).toBe('\ufeff"Name"\r\n')
})

test.each(['=1+1', '+1', '-1', '@A1', '\t1', '\r1', ' =1', '＝1', '＋1', '－1', '＠A1', '=1\n2'])(
  'keeps %j as text',
  (text) => expect(lineFor(text)).toBe(`"'${text}"`),
)

test('keeps quotes, commas, accents and inner signs', () => {
  expect(lineFor('Zoë "Z", Jean-Luc')).toBe('"Zoë ""Z"", Jean-Luc"')
})

test('leaves a negative number a number', () => {
  expect(lineFor(-500)).toBe('-500')
})
