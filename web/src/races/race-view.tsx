import type { Race } from '#shared/protocol/rooms.ts'
import { isPlaced } from '#shared/standings/boards.ts'
import type { DealtEntry } from '../games/game-entry.ts'
import { useRoomLive } from '../live/use-room-live.ts'
import type { KnownRoom } from '../storage/database.ts'
import { countOf } from '../ui/format.ts'
import { raceGame } from './race-game.ts'
import { Ranking, type Line } from './ranking.tsx'
import { racersIn, type Standing } from './standings.ts'
import type { Stage } from './use-stage.ts'
import { useStandings } from './use-standings.ts'
import './races.css'

export const STAGE_LABELS: Record<Stage['name'], string> = {
  none: 'No race',
  lobby: 'Lobby open',
  countdown: 'Get ready',
  running: 'Racing',
  ended: 'Race over',
}

interface RaceViewProps {
  room: KnownRoom
  race: Race
  stage: Stage
  /** The player whose line is picked out. */
  player?: string
}

/** The lobby, the countdown or the standings, as every screen in the room shows them. */
export function RaceView(props: RaceViewProps) {
  const { stage } = props
  if (!stage.id) return <Lobby {...props} />
  if (stage.name !== 'countdown') return <Standings {...props} id={stage.id} />
  return (
    <div className="race-countdown" role="timer" aria-label="Race starts in" aria-live="assertive">
      <span key={stage.seconds}>{stage.seconds}</span>
    </div>
  )
}

function Lobby({ room, race }: RaceViewProps) {
  const racers = racersIn(race, room.snapshot?.seats ?? [], useRoomLive(room).progress)
  return (
    <>
      <p className="race-note" aria-live="polite">
        {racers.length ? `${countOf(racers.length, 'player')} ready` : 'Nobody has joined yet.'}
      </p>
      <ul className="race-lobby" aria-label="Lobby">
        {racers.map(({ seat }) => (
          <li key={seat.id}>
            <bdi>{seat.name}</bdi>
          </li>
        ))}
      </ul>
    </>
  )
}

function Standings({ room, race, id, player }: RaceViewProps & { id: string }) {
  const standings = useStandings(room, id)
  if (!standings) return null
  if (standings.length === 0) return <p className="race-note">No results yet.</p>
  const entry = raceGame(race)?.entry
  const lines = standings.map((standing) => ({
    id: standing.seat.id,
    name: standing.seat.name,
    own: !!player && standing.seat.players.includes(player),
    ...describe(standing, entry),
  }))
  return <Ranking label="Standings" lines={lines} />
}

function describe(standing: Standing, entry?: DealtEntry): Omit<Line, 'id' | 'name'> {
  if (!('rank' in standing)) {
    const label = `${standing.seat.name} is playing`
    return { score: <progress aria-label={label} max={100} value={standing.percent ?? 0} /> }
  }
  const { rank, value, detail = {}, waiting } = standing
  const won = isPlaced(standing)
  return {
    rank,
    medal: won && rank <= 3,
    marks: [...(detail.late ? ['late'] : []), ...(waiting ? ['waiting'] : [])],
    score: won ? (entry?.describeWin({ rank: value.slice(1), detail }) ?? 'Solved') : 'Not solved',
  }
}
