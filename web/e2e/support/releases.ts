import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Page } from '@playwright/test'
import { buildApp } from './build-app.ts'
import { test as base } from './fixtures.ts'

const ROOT = resolve(import.meta.dirname, '../../..')
export const BUILT_APP = resolve(process.env.E2E_BUILD_DIR ?? ROOT, 'web/dist')

/** No script keeps its address, as after a change to code that they all import. */
const NEXT_NAMES = 'assets/next-[name]-[hash].js'

interface TestFixtures {
  webDir: string
  /** Replaces the files being served with those of the next release. */
  deploy: () => Promise<void>
}

/** Tests whose server has its own copy of the app, and a second build to put in its place. */
export const test = base.extend<TestFixtures, { nextRelease: string }>({
  nextRelease: [
    async ({}, use) => {
      const outDir = await mkdtemp(join(tmpdir(), 'pocket-arcade-release-'))
      const output = { entryFileNames: NEXT_NAMES, chunkFileNames: NEXT_NAMES }
      await buildApp({ outDir, rolldownOptions: { output } })
      await use(outDir)
      await rm(outDir, { recursive: true })
    },
    { scope: 'worker' },
  ],

  webDir: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'pocket-arcade-web-'))
    await cp(BUILT_APP, folder, { recursive: true })
    await use(folder)
    await rm(folder, { recursive: true })
  },

  serverEnv: ({ webDir }, use) => use({ WEB_DIR: webDir }),

  deploy: ({ webDir, nextRelease }, use) =>
    use(async () => {
      await rm(webDir, { recursive: true })
      await cp(nextRelease, webDir, { recursive: true })
    }),
})

/** Matches once the page runs the next release. */
export function nextReleaseScript(page: Page) {
  return page.locator('script[type=module][src^="/assets/next-"]')
}
