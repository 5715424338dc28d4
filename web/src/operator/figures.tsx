import type { Account } from '#shared/games/lottery/account.ts'
import { formatNumber } from '../ui/format.ts'

/** One player's account, or the sum of several. */
export function Figures({ of }: { of: Account & { players?: number } }) {
  const figures = {
    Players: of.players,
    Draws: of.draws,
    Tickets: of.tickets,
    Balance: of.balance,
    Winnings: of.winnings,
  }
  return (
    <dl className="operator-figures">
      {Object.entries(figures).map(
        ([label, figure]) =>
          figure !== undefined && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{formatNumber(figure)}</dd>
            </div>
          ),
      )}
    </dl>
  )
}
