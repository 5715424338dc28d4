import { expect, test } from 'vitest'
import { isInstalled, isInstallingCheckout } from './install.js'
import { temporaryProject } from '../../testing/temporary-project.ts'

const hono = { version: '4.0.0', integrity: 'sha512-a' }
const lock = (packages: object) => JSON.stringify({ packages })

function installedProject(wanted: object = {}) {
  return temporaryProject({
    'package-lock.json': lock({ '': { version: '1.0.0' }, 'node_modules/hono': hono, ...wanted }),
    'node_modules/.package-lock.json': lock({ 'node_modules/hono': hono }),
    'node_modules/hono/package.json': '{}',
  })
}

test('leaves an install alone when it matches the lock file', () => {
  expect(isInstalled(installedProject().root)).toBe(true)
})

test("does not miss another platform's optional package", () => {
  const { root } = installedProject({ 'node_modules/fsevents': { optional: true } })
  expect(isInstalled(root)).toBe(true)
})

test.each([
  ['another version', { 'node_modules/hono': { ...hono, version: '4.0.1' } }],
  ['other contents', { 'node_modules/hono': { ...hono, integrity: 'sha512-b' } }],
  ['a build tool that a production install left out', { 'node_modules/vite': { dev: true } }],
])('installs when the lock file asks for %s', (_, wanted) => {
  expect(isInstalled(installedProject(wanted).root)).toBe(false)
})

test.each(['node_modules', 'node_modules/hono', 'node_modules/.package-lock.json'])(
  'installs when %s is missing',
  (path) => {
    const { root, remove } = installedProject()
    remove(path)
    expect(isInstalled(root)).toBe(false)
  },
)

test("installs when npm's record was cut short", () => {
  const { root, write } = installedProject()
  write('node_modules/.package-lock.json', '{"packa')
  expect(isInstalled(root)).toBe(false)
})

test('tells an install of the checkout’s own packages from one that needs a build', () => {
  const [root, elsewhere] = [installedProject().root, installedProject().root]
  const during = (npm_command: string, npm_config_local_prefix: string, npm_config_global = '') =>
    isInstallingCheckout(root, { npm_command, npm_config_local_prefix, npm_config_global })

  expect([during('ci', root), during('install', root)]).toEqual([true, true])
  expect(during('pack', root)).toBe(false)
  expect(during('install', root, 'true')).toBe(false)
  expect([during('ci', elsewhere), during('install', elsewhere)]).toEqual([false, false])
})
