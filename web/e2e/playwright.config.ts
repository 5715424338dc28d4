import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { defineConfig } from '@playwright/test'
import { LAUNCH_OPTIONS, PHONE } from './support/browser.ts'

export default defineConfig({
  // Vitest takes `.test.ts`.
  testMatch: '**/*.spec.ts',
  // A run empties this folder, so runs against different builds each have their own.
  outputDir: join(process.env.E2E_BUILD_DIR ?? join(import.meta.dirname, '../..'), 'test-results'),
  fullyParallel: true,
  workers: Math.min(2, availableParallelism()),
  // A test that passes only at the second try has found a fault.
  retries: 0,
  forbidOnly: process.env.CI === 'true',
  // Generous, since no test is about speed and some drive four browsers at once.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    ...PHONE,
    launchOptions: LAUNCH_OPTIONS,
    locale: 'en-GB',
    screenshot: 'only-on-failure',
  },
})
