import type { Feedback } from '#shared/games/mastermind/feedback.ts'
import { countOf, formatNumber } from '../../ui/format.ts'

/** One sentence in two halves, which is where a narrow screen should break it. */
export function describeFeedback({ numbers, locations }: Feedback) {
  return [`${countOf(numbers, 'correct number')} and`, countOf(locations, 'correct location')]
}

/** How far a guess narrowed the search. */
export function describeReview(
  { possible, left }: { possible: number; left: number },
  won: boolean,
) {
  const before = `${countOf(possible, 'code was', 'codes were')} possible`
  if (won) return `${before}, and you found ${possible === 1 ? 'it' : 'the right one'}.`
  return `${before}; this ${left === possible ? 'ruled none out' : `left ${formatNumber(left)}`}.`
}
