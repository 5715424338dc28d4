import { Text } from '@chakra-ui/react'
import { ALL_COINS } from '#shared/games/lottery/account.ts'
import { HIGHEST_NUMBER, MOST_TICKETS, TICKET_PRICE } from '#shared/games/lottery/tickets.ts'
import { formatNumber } from '../../ui/format.ts'
import { PrizeList } from './prize-list.tsx'

export function Help() {
  return (
    <>
      <Text>
        You start with {formatNumber(ALL_COINS)} coins of play money. A ticket costs {TICKET_PRICE}{' '}
        and holds five different numbers from 1 to {HIGHEST_NUMBER}. Buy once for each draw, up to{' '}
        {MOST_TICKETS} tickets, then start the draw.
      </Text>
      <Text>
        Numbers that you type, or tap on the pad, fill your first tickets, five each. The rest are
        picked for you.
      </Text>
      <PrizeList />
      <Text>The operator takes the stakes, pays the prizes and withholds a tenth of them.</Text>
    </>
  )
}
