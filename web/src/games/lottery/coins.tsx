import { useId } from 'react'
import { formatNumber } from '../../ui/format.ts'

/** A labelled sum of coins. */
export function Coins({ label, amount }: { label: string; amount: number }) {
  const id = useId()
  return (
    <div className="coins">
      <label htmlFor={id}>{label}</label>
      {/* The draw is announced once, as a whole, and not figure by figure. */}
      <output id={id} aria-live="off" className="after-balls">
        {formatNumber(amount)}
      </output>
    </div>
  )
}
