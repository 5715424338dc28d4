import { ATTEMPTS, DIGITS, type State } from '#shared/games/mastermind/rules.ts'
import { countOf } from '../../ui/format.ts'
import { Beads } from './beads.tsx'

interface CodeBarProps {
  state: State
  over: boolean
  practice: boolean
}

/** The code, face down until the game is over, and how the game stands. */
export function CodeBar({ state, over, practice }: CodeBarProps) {
  if (over) {
    return (
      <div className="code-bar" role="group" aria-label="The code">
        <Beads digits={state.code} />
        <b>was the code</b>
      </div>
    )
  }

  const left = ATTEMPTS - state.guesses.length
  return (
    <div className="code-bar">
      <span aria-hidden>
        <Beads digits="????" />
      </span>
      <p>
        <b aria-live="polite" aria-atomic data-hurry={left <= 2 || undefined}>
          {countOf(left, 'attempt')} left
        </b>
        <small>
          Digits 0–{DIGITS[state.difficulty] - 1}
          {practice && <mark>Practice</mark>}
        </small>
      </p>
    </div>
  )
}
