import { expect, test } from 'vitest'
import { nodeProblem } from './node-version.js'

test.each(['20.19.0', '20.20.2', '22.12.0', '23.0.0', '100.0.0'])('accepts Node %s', (version) => {
  expect(nodeProblem(version)).toBeNull()
})

test.each([
  ['8.17.0', '20.19'],
  ['18.20.8', '20.19'],
  ['20.9.0', '20.19'],
  ['20.18.3', '20.19'],
  ['21.7.3', '22.12'],
  ['22.11.0', '22.12'],
])('tells the user of Node %s to get %s', (version, needed) => {
  expect(nodeProblem(version)).toContain(`needs Node ${needed} or later, and this is ${version}.`)
})
