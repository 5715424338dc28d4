// Prints the milliseconds of one hint. mastermind-timing.ts runs it in a process of its own.
import * as v from 'valibot'
import { DifficultySchema } from '../engine/difficulty.ts'
import { timeHint } from './mastermind-timing.ts'

const InputSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    difficulty: DifficultySchema,
    guesses: v.array(v.object({ digits: v.string(), numbers: v.number(), locations: v.number() })),
  }),
)

const { difficulty, guesses } = v.parse(InputSchema, process.argv[2])
process.stdout.write(String(timeHint(difficulty, guesses).ms))
