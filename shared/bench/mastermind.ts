// Plays the coach's hints against every code. See docs/mastermind-solver.md.
import { cpus } from 'node:os'
import * as v from 'valibot'
import { DIFFICULTIES, DifficultySchema, type Difficulty } from '../engine/difficulty.ts'
import { seededRandom } from '../engine/random.ts'
import { ATTEMPTS, type Guess } from '../games/mastermind/rules.ts'
import { allCodes } from '../games/mastermind/solver/codes.ts'
import { knuth, playEveryCode, replies } from './mastermind-play.ts'
import { timeColdHint, timeHint, type TimedHint } from './mastermind-timing.ts'

const POOR_GAMES = 100
const COLD_RUNS = 5

const levels = v.safeParse(v.array(DifficultySchema), process.argv.slice(2))
if (levels.success) {
  console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, Node ${process.version}, CPU time`)
  for (const level of levels.output.length > 0 ? levels.output : DIFFICULTIES) measure(level)
} else {
  console.error(`Unknown level ${levels.issues[0].received}: use ${DIFFICULTIES.join(', ')}`)
  process.exitCode = 1
}

function measure(difficulty: Difficulty): void {
  console.log(`\n${difficulty}, ${allCodes(difficulty).length} codes`)
  const hints: TimedHint[] = []
  const games = playEveryCode(difficulty, (_, guesses) => {
    const timed = timeHint(difficulty, guesses)
    hints.push(timed)
    return timed.hint
  })
  console.log(`  Hints:         ${totals(games)}`)
  console.log(`  Knuth's rule:  ${totals(playEveryCode(difficulty, knuth))}`)

  for (const guesses of poorPositions(difficulty)) hints.push(timeHint(difficulty, guesses))
  const slowest = hints.sort((a, b) => b.ms - a.ms).slice(0, COLD_RUNS)
  const cold = slowest.map((hint) => ({ ...hint, ms: timeColdHint(difficulty, hint.guesses) }))
  console.log(`  Slowest hint:  ${worstOf(slowest)}, of ${hints.length} positions`)
  console.log(`  Slowest, cold: ${worstOf(cold)}`)
}

/** Random guesses that always get the feedback that leaves most codes: a hint's hardest work. */
function* poorPositions(difficulty: Difficulty): Generator<Guess[]> {
  const random = seededRandom('poor guesses')
  const codes = allCodes(difficulty)
  for (let game = 0; game < POOR_GAMES; game++) {
    let guesses: Guess[] = []
    let possible = codes
    while (guesses.length < ATTEMPTS - 1 && possible.length > 1) {
      const part = replies(codes[random.below(codes.length)] ?? '', possible).reduce((a, b) =>
        b.codes.length > a.codes.length ? b : a,
      )
      guesses = [...guesses, part.guess]
      possible = part.codes
      yield guesses
    }
  }
}

function totals(games: number[]): string {
  const total = games.reduce((a, b) => a + b)
  const mean = (total / games.length).toFixed(3)
  return `${total} guesses, ${mean} a game, ${Math.max(...games)} in the worst game`
}

function worstOf(hints: TimedHint[]): string {
  const { ms, guesses } = hints.reduce((a, b) => (b.ms > a.ms ? b : a))
  const played = guesses.map((guess) => `${guess.digits} (${guess.numbers}, ${guess.locations})`)
  return `${ms.toFixed(0)} ms after ${played.join(' ') || 'no guess'}`
}
