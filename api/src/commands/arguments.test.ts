import { describe, expect, it } from 'vitest'
import { BadArguments, readArguments } from './arguments.ts'

describe('the command line', () => {
  it.each([
    [[], { name: 'start' }],
    [['-v'], { name: 'version' }],
    [['restore', '--help'], { name: 'help' }],
    [['rebuild'], { name: 'rebuild' }],
    [['backup', 'last week.db'], { name: 'backup', file: 'last week.db' }],
    [['restore', '--', '-1.db'], { name: 'restore', file: '-1.db' }],
  ])('understands %j', (args, command) => {
    expect(readArguments(args)).toEqual(command)
  })

  it.each([
    [['bakup'], 'Unknown command "bakup"'],
    [['--port=80'], 'Unknown option "--port"'],
    [['backup', '-f', 'a.db'], 'Unknown option "-f"'],
    [['backup'], 'backup takes one file name'],
    [['backup', ''], 'backup takes one file name'],
    [['restore', 'last', 'week.db'], 'restore takes one file name'],
    [['rebuild', 'a.db'], 'rebuild takes no arguments'],
  ])('says what is wrong with %j', (args, message) => {
    expect(readArguments(args)).toEqual(new BadArguments(message))
  })
})
