import { createHash } from 'node:crypto'
import { seededRandom } from '#shared/engine/random.ts'

export interface Entrant {
  id: string
  name: string
  points: number
}

/**
 * In order of id. A fifth have no win and tie at 0. The rest have from 1 to 1,000 wins of 5 to 10
 * points, with as many below 10 wins as above 100, so the low scores are large ties too.
 */
export function entrantsOf(count: number): Entrant[] {
  const random = seededRandom('ranks')
  const ids = Array.from({ length: count }, (_, i) =>
    createHash('sha256').update(String(i)).digest('hex').slice(0, 32),
  )
  return ids.sort().map((id, i) => {
    const wins = random.below(5) === 0 ? 0 : Math.floor(1000 ** (random.below(1e6) / 1e6))
    return { id, name: `Player ${i}`, points: wins * (5 + random.below(6)) }
  })
}
