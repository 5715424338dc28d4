import { setTimeout as delay } from 'node:timers/promises'
import { throttle } from '#shared/live/throttle.ts'

/** Sends the first item at once, and from then on at most one batch in each gap. */
export function createBatcher<Item>(
  gapMs: number,
  send: (batch: Item[]) => void | Promise<void>,
  keyOf: (item: Item) => string,
) {
  const waiting = new Map<string, Item>()
  const { ask, stop } = throttle(
    () => {
      const batch = [...waiting.values()]
      waiting.clear()
      return send(batch)
    },
    () => delay(gapMs, undefined, { ref: false }),
  )

  return {
    stop,
    /** An item replaces any with the same key that is still waiting. */
    add(items: readonly Item[]): void {
      for (const item of items) waiting.set(keyOf(item), item)
      if (items.length > 0) ask()
    },
  }
}
