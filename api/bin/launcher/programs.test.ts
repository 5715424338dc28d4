import { expect, test } from 'vitest'
import { CHROMIUM, findProgram, MONGOD } from './programs.js'

function machine(platform: NodeJS.Platform, env: Record<string, string>, files: string[]) {
  return { platform, env, isFile: (path: string) => files.includes(path) }
}

test('prefers the setting to PATH', () => {
  const linux = machine('linux', { PATH: '/bin', MONGOD_PATH: '/opt/db' }, [
    '/bin/mongod',
    '/opt/db',
  ])
  expect(findProgram(MONGOD, linux)).toBe('/opt/db')
})

test('refuses a setting that names no file', () => {
  const linux = machine('linux', { PATH: '/bin', MONGOD_PATH: '/typo' }, ['/bin/mongod'])
  expect(() => findProgram(MONGOD, linux)).toThrow('MONGOD_PATH is /typo, which is not a file.')
})

test('prefers Chromium to Chrome, wherever each is on PATH', () => {
  const linux = machine('linux', { PATH: '/a:/b' }, ['/a/google-chrome', '/b/chromium'])
  expect(findProgram(CHROMIUM, linux)).toBe('/b/chromium')
})

test("reads Windows' PATH", () => {
  const windows = machine('win32', { PATH: 'C:\\a;D:\\b' }, ['D:\\b\\mongod.exe'])
  expect(findProgram(MONGOD, windows)).toBe('D:\\b\\mongod.exe')
})

test.each([
  ['darwin', '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
  ['win32', 'C:\\Apps\\Google\\Chrome\\Application\\chrome.exe'],
] as const)('finds Chrome where its installer puts it on %s', (platform, path) => {
  expect(findProgram(CHROMIUM, machine(platform, { ProgramFiles: 'C:\\Apps' }, [path]))).toBe(path)
})

test('finds nothing on a bare machine', () => {
  expect(findProgram(CHROMIUM, machine('linux', {}, ['chromium']))).toBeUndefined()
})
