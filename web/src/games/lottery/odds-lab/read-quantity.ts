import { MOST_SIMULATED } from '#shared/games/lottery/simulate.ts'
import { formatNumber } from '../../../ui/format.ts'

/** Commas count only between thousands, since "1,5" is a fraction in many countries. */
const NUMBER = /^-?(\d*|\d{1,3}(,\d{3})+)(\.\d+)?$/

export function readQuantity(typed: string): { tickets: number } | { problem: string } {
  const text = typed.replaceAll(/\s/g, '')
  if (text === '') return { problem: 'Enter how many tickets to simulate.' }
  const tickets = NUMBER.test(text) ? Number(text.replaceAll(',', '')) : NaN
  if (Number.isNaN(tickets)) return { problem: 'Write the quantity in digits, such as 1000.' }
  if (tickets < 0) return { problem: 'The quantity cannot be negative.' }
  if (tickets === 0) return { problem: 'Simulate at least 1 ticket.' }
  if (tickets > MOST_SIMULATED) {
    return { problem: `The lab simulates at most ${formatNumber(MOST_SIMULATED)} tickets.` }
  }
  // "10.000" may have been meant as ten thousand, so it must not pass for ten.
  if (text.includes('.')) return { problem: 'The quantity must be a whole number, with no point.' }
  return { tickets }
}
