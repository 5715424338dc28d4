import { nameKey } from '#shared/protocol/name.ts'
import type { PlayerRow } from '#shared/protocol/operator.ts'
import { formatNumber } from '../ui/format.ts'

interface PlayersTableProps {
  players: PlayerRow[]
  loading: boolean
  onOpen: (player: PlayerRow) => void
}

export function PlayersTable({ players, loading, onOpen }: PlayersTableProps) {
  const keys = players.map(({ name }) => nameKey(name))
  const hasNamesake = (i: number) => keys[i] === keys[i - 1] || keys[i] === keys[i + 1]

  return (
    <table className="operator-players" aria-label="Players" aria-busy={loading}>
      <thead>
        <tr>
          <th scope="col">Name</th>
          <th scope="col">Balance</th>
          <th scope="col">Winnings</th>
          <th scope="col">Tickets</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player, i) => (
          <tr key={player.id}>
            <th scope="row">
              <button type="button" aria-haspopup="dialog" onClick={() => onOpen(player)}>
                <bdi>{player.name}</bdi>
                {hasNamesake(i) && <small> #{player.id.slice(0, 4)}</small>}
                {player.hidden && <small> Hidden</small>}
              </button>
            </th>
            <td>{formatNumber(player.balance)}</td>
            <td>{formatNumber(player.winnings)}</td>
            <td>{formatNumber(player.tickets)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
