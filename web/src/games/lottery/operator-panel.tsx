import { Button } from '@chakra-ui/react'
import { ALL_COINS } from '#shared/games/lottery/account.ts'
import { countHits, payout, TICKET_PRICE, type Ticket } from '#shared/games/lottery/tickets.ts'
import { countOf, formatNumber } from '../../ui/format.ts'
import { Balls } from './balls.tsx'
import { Coins } from './coins.tsx'
import { PrizeList } from './prize-list.tsx'
import { TicketTable } from './ticket-table.tsx'
import type { Holdings } from './wallet.ts'
import './draw.css'

const WINNING_HITS = [5, 4, 3, 2]

export function OperatorPanel({ holdings, onDraw }: { holdings: Holdings; onDraw: () => void }) {
  const { tickets = [], drawn = null } = holdings.draw ?? {}
  return (
    <section className="operator-panel" aria-label="Operator">
      <div className="panel-head">
        <Coins label="Operator balance" amount={ALL_COINS - holdings.balance} />
        <Button onClick={onDraw}>Start Draw</Button>
      </div>
      <div className="draw" role="status" aria-label="Draw">
        <Balls drawn={drawn} />
        {drawn ? (
          <Outcome tickets={tickets} drawn={drawn} />
        ) : (
          <p>
            {tickets.length > 0
              ? `${countOf(tickets.length, 'ticket')} in the draw. Good luck!`
              : 'Buy tickets, then start the draw.'}
          </p>
        )}
      </div>
      {tickets.length > 0 ? <TicketTable tickets={tickets} drawn={drawn} /> : <PrizeList />}
    </section>
  )
}

function Outcome({ tickets, drawn }: { tickets: Ticket[]; drawn: Ticket }) {
  const { prize, profit } = payout(tickets, drawn)
  const hits = tickets.map((ticket) => countHits(ticket, drawn))
  return (
    <div className="outcome after-balls">
      <ul aria-label="Tickets by hits">
        {WINNING_HITS.map((count) => (
          <li key={count} data-won={hits.includes(count) || undefined}>
            {count} hits: <b>{hits.filter((had) => had === count).length}</b>
          </li>
        ))}
      </ul>
      <p>
        Total prize <b>{formatNumber(prize)}</b> ·{' '}
        {prize > 0 ? (
          <>
            Operator’s profit <b>{formatNumber(profit)}</b>
          </>
        ) : (
          <>
            The operator keeps the whole stake, <b>{formatNumber(tickets.length * TICKET_PRICE)}</b>
          </>
        )}
      </p>
    </div>
  )
}
