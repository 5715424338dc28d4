import { expect, test } from 'vitest'
import { createClock } from './clock.ts'

test('counts only while it runs, and loses no fractions at a pause', () => {
  let now = 0
  const clock = createClock(() => now, 1000)
  for (let i = 0; i < 5; i++) {
    now += 500
    clock.setRunning(true)
    now += 10.5
    clock.setRunning(true)
    clock.setRunning(false)
  }
  expect(clock.read()).toBe(1052)
})
