import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import type { Difficulty } from '../engine/difficulty.ts'
import type { Guess } from '../games/mastermind/rules.ts'
import { suggestGuess } from '../games/mastermind/solver/hint.ts'

export interface TimedHint {
  guesses: Guess[]
  hint: string
  ms: number
}

/** In CPU time, which other programs barely affect. It includes the compiler's threads. */
export function timeHint(difficulty: Difficulty, guesses: Guess[]): TimedHint {
  const start = process.cpuUsage()
  const hint = suggestGuess(difficulty, guesses)
  const { user, system } = process.cpuUsage(start)
  return { guesses, hint, ms: (user + system) / 1000 }
}

/** The same hint as the first work of a new process, as it would be in a new worker. */
export function timeColdHint(difficulty: Difficulty, guesses: Guess[]): number {
  const script = fileURLToPath(new URL('mastermind-cold.ts', import.meta.url))
  const input = JSON.stringify({ difficulty, guesses })
  return Number(
    execFileSync(process.execPath, [...process.execArgv, script, input], { encoding: 'utf8' }),
  )
}
