/** Tells whoever runs a command how it is going, a line at a time. */
export type Say = (line: string) => void

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`
}

export function players(count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? 'player' : 'players'}`
}

/** Drops each line that comes within `gapMs` of the start, or of the last line that was said. */
export function sparingly(say: Say, gapMs: number, now: () => number): Say {
  let last = now()
  return (line) => {
    if (now() - last < gapMs) return
    last = now()
    say(line)
  }
}
