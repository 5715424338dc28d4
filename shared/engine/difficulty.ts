import * as v from 'valibot'

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const

export const DifficultySchema = v.picklist(DIFFICULTIES)

export type Difficulty = v.InferOutput<typeof DifficultySchema>

export const POINTS_FOR_A_WIN: Record<Difficulty, number> = { easy: 5, medium: 7, hard: 10 }
