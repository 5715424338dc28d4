import { expect, test } from 'vitest'
import { runChild } from '../../testing/child-process.ts'
import { run } from './processes.js'

const MODULE = JSON.stringify(new URL('processes.js', import.meta.url).href)
const LISTENER = `
  process.on('SIGTERM', () => { console.log('stopped cleanly'); process.exit() })
  setTimeout(() => {}, 20_000)
  console.log('ready')`

test('names the step that failed', async () => {
  const step = { name: 'The build', program: process.execPath, args: ['-e', 'process.exit(3)'] }
  await expect(run(step)).rejects.toThrow('The build failed (exit code 3).')
})

test('names the step whose program is missing', async () => {
  const step = { name: 'The build', program: `${process.execPath}-missing`, args: [] }
  await expect(run(step)).rejects.toThrow('The build could not run')
})

test.skipIf(process.platform === 'win32')('passes a signal on and goes no further', async () => {
  const script = `
    import { run } from ${MODULE}
    await run({ name: 'Step', program: process.execPath, args: ['-e', ${JSON.stringify(LISTENER)}] })
    console.log('next step')`
  const launcher = runChild(process.execPath, ['--input-type=module', '-e', script])
  await launcher.waitFor(/ready/)
  launcher.signal('SIGTERM')
  expect(await launcher.exited).toBe(143)
  expect(launcher.output()).toBe('ready\nstopped cleanly\n')
})

test.skipIf(process.platform === 'win32')("stops when npm's shell dies of a signal", async () => {
  const script = `import { endWithNpm } from ${MODULE}; endWithNpm(); ${LISTENER}`
  const shell = runChild(
    '/bin/sh',
    ['-c', '"$0" --input-type=module -e "$1"; true', process.execPath, script],
    { env: { npm_lifecycle_event: 'start' } },
  )
  await shell.waitFor(/ready/)
  shell.signal('SIGTERM')
  await shell.exited
  expect(shell.output()).toContain('stopped cleanly')
})
