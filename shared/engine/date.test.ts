import fc from 'fast-check'
import { expect, it } from 'vitest'
import { isCalendarDate } from './date.ts'

it('accepts exactly the days that the platform’s calendar has', () => {
  const pad = (number: number, length: number) => String(number).padStart(length, '0')
  const years = fc.oneof(fc.nat(9999), fc.constantFrom(1900, 2000, 2100, 2028))
  const months = fc.oneof(fc.nat(13), fc.constant(2))
  const days = fc.oneof(fc.nat(32), fc.integer({ min: 28, max: 31 }))
  const property = fc.property(years, months, days, (year, month, day) => {
    const text = `${pad(year, 4)}-${pad(month, 2)}-${pad(day, 2)}`
    expect(isCalendarDate(text)).toBe(new Date(text).getUTCDate() === day)
  })
  fc.assert(property, { seed: 6, numRuns: 2000 })
})

it.each(['2027-3-14', '2027-03-14T00:00', '2027-03-14\n', '２０２７-03-14', '', 20270314, null])(
  'refuses %j, so that a day has one spelling',
  (text) => {
    expect(isCalendarDate(text)).toBe(false)
  },
)
