const numbers = new Intl.NumberFormat('en')

export function formatNumber(number: number): string {
  return numbers.format(number)
}

/** "1 game", "3 games". */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`
}

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' })
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' }

/** "1st", "12th". */
export function formatPlace(place: number): string {
  return `${place}${SUFFIXES[ordinals.select(place)] ?? 'th'}`
}

/** "0:42", from whole seconds. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** "4.2 s" under a minute, and "1:05" from there. */
export function formatDuration(ms: number): string {
  return ms < 59_950 ? `${(ms / 1000).toFixed(1)} s` : formatClock(Math.round(ms / 1000))
}

/** "just now", "5 minutes ago". A clock that was set back makes the age negative, and unknown. */
export function formatAge(ms: number): string {
  const minutes = Math.floor(ms / 60_000)
  if (minutes < -1) return 'a while ago'
  if (minutes < 1) return 'just now'
  if (minutes < 60) return `${countOf(minutes, 'minute')} ago`
  if (minutes < 48 * 60) return `${countOf(Math.floor(minutes / 60), 'hour')} ago`
  return `${countOf(Math.floor(minutes / (24 * 60)), 'day')} ago`
}
