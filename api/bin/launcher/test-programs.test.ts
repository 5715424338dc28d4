import { expect, test, vi } from 'vitest'
import { provide } from './test-programs.js'

const unobtainable = {
  tests: 'the browser tests',
  advice: 'Install Chromium.',
  find: () => undefined,
  install: () => Promise.reject(new Error('The download failed.')),
}

test('installs nothing when the program is there', async () => {
  const install = vi.fn(unobtainable.install)
  const provided = await provide({ ...unobtainable, find: () => '/bin/chromium', install }, {})
  expect(provided).toEqual({ path: '/bin/chromium' })
  expect(install).not.toHaveBeenCalled()
})

test('installs a missing program', async () => {
  let path: string | undefined
  const install = async () => void (path = '/cache/chromium')
  const provided = await provide({ ...unobtainable, find: () => path, install }, {})
  expect(provided).toEqual({ path: '/cache/chromium' })
})

test('skips what it cannot get, saying why and how to get it', async () => {
  expect(await provide(unobtainable, {})).toEqual({
    skip: 'SKIPPED the browser tests. The download failed. Install Chromium.',
  })
})

test('fails instead of skipping under CI', async () => {
  await expect(provide(unobtainable, { CI: 'true' })).rejects.toThrow(
    'CI may not skip the browser tests. The download failed. Install Chromium.',
  )
})
