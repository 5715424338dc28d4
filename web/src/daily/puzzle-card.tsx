import { Link } from 'wouter'
import type { DealtEntry } from '../games/game-entry.ts'
import { Icon, type IconName } from '../ui/icon.tsx'
import { describeResult } from './describe-result.ts'
import type { DailyResult } from './results.ts'

interface PuzzleCardProps {
  entry: DealtEntry
  result: DailyResult | undefined
  begun: boolean
  /** Why it cannot be begun, if it cannot. */
  barred: string | undefined
  /** The code of the room that the device is in. */
  room: string | undefined
  onEnter: () => void
}

/** One daily puzzle: a button until it is finished, and then a link to its board. */
export function PuzzleCard({ entry, result, begun, barred, room, onEnter }: PuzzleCardProps) {
  function face(state: string, icon?: IconName) {
    return (
      <>
        <span className="art">
          <entry.Art />
        </span>
        <span className="daily-words">
          <b>
            <span className="sr-only">Daily </span>
            {entry.title}
          </b>{' '}
          <small>{state}</small>
        </span>
        {icon && <Icon name={icon} size={28} />}
      </>
    )
  }

  if (result) {
    // Opening another room's page would move the device into that room.
    const page = room && room === result.room ? `/rooms/${room}` : '/leaderboard'
    return (
      <Link
        href={`${page}?game=${result.game}&day=${result.date}`}
        className="daily-card"
        data-state={result.solved ? 'solved' : 'spent'}
      >
        {face(describeResult(entry, result), result.solved ? 'check' : 'close')}
        <span className="sr-only">. See the board</span>
      </Link>
    )
  }

  const closed = begun ? undefined : barred
  return (
    <button type="button" className="daily-card" disabled={!!closed} onClick={onEnter}>
      {closed ? face(closed) : face(begun ? 'Carry on' : 'Start', 'play')}
    </button>
  )
}
