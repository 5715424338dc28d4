import * as v from 'valibot'
import { LIMITS } from '#shared/protocol/limits.ts'
import { ProgressSchema, type Progress, type ServerEvents } from '#shared/protocol/live.ts'

/** Wifi that stalls delivers many seconds' worth at once, so only a flood costs the connection. */
const FLOOD = LIMITS.socketMessagesPerSecond * 10

export interface GuardOptions {
  accept: (progress: Progress) => void
  refuse: ServerEvents['refused']
  drop: () => void
  now: () => number
}

/** Judges each message of one socket. */
export function guardMessages({ accept, refuse, drop, now }: GuardOptions) {
  let secondBegan = -Infinity
  let count = 0

  return (event: unknown, payload: unknown): void => {
    if (now() - secondBegan >= 1000) {
      secondBegan = now()
      count = 0
    }
    count += 1
    if (count > FLOOD) return drop()
    if (count === LIMITS.socketMessagesPerSecond + 1) {
      const message = `A socket may send ${LIMITS.socketMessagesPerSecond} messages a second`
      refuse({ code: 'too-many-messages', message })
    }
    if (count > LIMITS.socketMessagesPerSecond) return

    if (event !== 'progress') {
      return refuse({ code: 'unknown-event', message: 'The only event is "progress"' })
    }
    const parsed = v.safeParse(ProgressSchema, payload)
    if (parsed.success) return accept(parsed.output)
    const field = v.getDotPath(parsed.issues[0]) ?? 'progress'
    refuse({ code: 'malformed-message', message: `"${field}" is missing or not valid` })
  }
}
