import { Heading, Stack } from '@chakra-ui/react'
import { EXPECTED_WINNINGS, ODDS, POSSIBLE_TICKETS } from '#shared/games/lottery/odds.ts'
import { HIGHEST_NUMBER, NUMBERS_PER_TICKET, TICKET_PRICE } from '#shared/games/lottery/tickets.ts'
import { formatNumber } from '../../../ui/format.ts'
import { formatChance } from './wording.ts'

const PRIZE_CHANCE = ODDS.reduce((sum, { chance, winnings }) => sum + (winnings ? chance : 0), 0)
const PAID = Math.round(EXPECTED_WINNINGS)

export function Lesson() {
  return (
    <Stack gap="2">
      <Heading>Why the operator wins</Heading>
      <p>
        There are {formatNumber(POSSIBLE_TICKETS)} ways to pick {NUMBERS_PER_TICKET} numbers from{' '}
        {HIGHEST_NUMBER}, all equally likely. Only one has every hit, and about{' '}
        {formatChance(PRIZE_CHANCE)} wins any prize.
      </p>
      <p>
        A ticket costs {TICKET_PRICE} coins and pays back about {PAID} on average: its{' '}
        <b>expected value</b>. The other {TICKET_PRICE - PAID} stay with the operator. A draw has no
        memory, so no number is ever due.
      </p>
      <p>
        <b>Try it.</b> Simulate 10 tickets a few times, then 100,000. Which runs end ahead? Which
        bars settle first? The more tickets you play, the closer their shares tend to come to the
        exact odds. That is the <b>law of large numbers</b>.
      </p>
    </Stack>
  )
}
