import { expectedBalance } from '#shared/games/lottery/odds.ts'
import type { Simulation } from '#shared/games/lottery/simulate.ts'
import { countOf, formatNumber } from '../../../ui/format.ts'

/** "1 in 9.6", "1 in 3,387". */
export function formatChance(chance: number): string {
  const tickets = 1 / chance
  return `1 in ${formatNumber(Number(tickets.toFixed(tickets < 100 ? 1 : 0)))}`
}

export function describeResult({ played, balance }: Simulation): string {
  const coins = countOf(Math.abs(balance), 'coin')
  const outcome = balance === 0 ? 'broke even' : `${balance > 0 ? 'gained' : 'lost'} ${coins}`
  const loss = formatNumber(Math.round(-expectedBalance(played)))
  return `${countOf(played, 'ticket')} ${outcome}. The odds expect a loss of ${loss}.`
}
