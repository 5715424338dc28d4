import { Button, Input } from '@chakra-ui/react'
import { useId, useState } from 'react'
import { HIGHEST_NUMBER, MOST_TICKETS, TICKET_PRICE } from '#shared/games/lottery/tickets.ts'
import { Form } from '../../ui/form.tsx'
import { Coins } from './coins.tsx'
import { NumberPad, PadIcon } from './number-pad.tsx'
import type { Order } from './order.ts'
import { PrizeList } from './prize-list.tsx'
import type { Holdings } from './wallet.ts'

interface PlayerPanelProps {
  name: string
  holdings: Holdings
  onBuy: (order: Order) => void
}

export function PlayerPanel({ name, holdings, onBuy }: PlayerPanelProps) {
  const [order, setOrder] = useState<Order>({ quantity: '1', numbers: '' })
  const [choosing, setChoosing] = useState(false)
  const id = useId()
  return (
    <>
      <section className="player-panel" aria-label="Player">
        <div className="panel-head">
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <Coins label="Player balance" amount={holdings.balance} />
          <Coins label="Winnings" amount={holdings.winnings} />
        </div>
        <Form onSubmit={() => onBuy(order)}>
          <label htmlFor={`${id}-quantity`}>
            Tickets
            {/* A number field would swallow the very mistakes that the warnings name. */}
            <Input
              id={`${id}-quantity`}
              inputMode="numeric"
              autoComplete="off"
              aria-describedby={id}
              value={order.quantity}
              onFocus={(event) => event.target.select()}
              onChange={(event) => setOrder({ ...order, quantity: event.target.value })}
            />
          </label>
          <label htmlFor={`${id}-numbers`}>
            Your numbers
            <Input
              autoComplete="off"
              id={`${id}-numbers`}
              placeholder="Quick pick"
              aria-describedby={id}
              value={order.numbers}
              onChange={(event) => setOrder({ ...order, numbers: event.target.value })}
            />
          </label>
          <Button
            variant="outline"
            aria-label="Choose numbers"
            aria-haspopup="dialog"
            onClick={() => setChoosing(true)}
          >
            <PadIcon />
          </Button>
          <Button type="submit">Buy Tickets</Button>
        </Form>
        <p id={id}>
          Five of 1–{HIGHEST_NUMBER}. {TICKET_PRICE} coins each, {MOST_TICKETS} at most.
        </p>
        <PrizeList />
      </section>
      {choosing && (
        <NumberPad
          typed={order.numbers}
          onChange={(numbers) => setOrder({ ...order, numbers })}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  )
}
