import { getDotPath, type BaseIssue } from 'valibot'

const LONGEST_EXPLANATION = 200

/** One line that says where input failed its schema and why. It quotes input, so it is cut short. */
export function explain(
  [issue]: readonly [BaseIssue<unknown>, ...BaseIssue<unknown>[]],
  within?: string,
): string {
  const place = [within, getDotPath(issue)].filter(Boolean).join('.')
  return (place ? `${place}: ${issue.message}` : issue.message).slice(0, LONGEST_EXPLANATION)
}
