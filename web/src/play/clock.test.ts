import { expect, test } from 'vitest'
import { createClock, createUnstoppableClock } from './clock.ts'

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

function unstoppable(savedAt?: number) {
  const time = { steady: 50, wall: 10_000 }
  const clock = createUnstoppableClock(
    () => time.steady,
    () => time.wall,
    { elapsedMs: 1000, savedAt },
  )
  clock.setRunning(true)
  return { time, clock }
}

test('an unstoppable clock takes the gap across a reload, unless it is negative', () => {
  expect(unstoppable(7000).clock.read()).toBe(4000)
  expect(unstoppable(99_000).clock.read()).toBe(1000)
})

test('an unstoppable clock ignores a jump of the wall clock during play', () => {
  const { time, clock } = unstoppable()
  time.steady += 100
  time.wall += 3_600_000
  expect(clock.read()).toBe(1100)
})

test('an unstoppable clock counts time away once, whether or not the device slept', () => {
  const { time, clock } = unstoppable()
  for (const awake of [500, 0]) {
    clock.setRunning(false)
    time.steady += awake
    time.wall += 500
    clock.setRunning(true)
  }
  expect(clock.read()).toBe(2000)
})
