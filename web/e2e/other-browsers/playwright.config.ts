import { resolve } from 'node:path'
import { defineConfig } from '@playwright/test'
import chromiumConfig from '../playwright.config.ts'

// Playwright is only the test runner here: it cannot drive a stock Firefox or WebKit.
export default defineConfig({
  testMatch: 'journey.ts',
  outputDir: resolve(chromiumConfig.outputDir ?? '', 'other-browsers'),
  workers: 1,
  timeout: 240_000,
  expect: chromiumConfig.expect,
  reporter: 'list',
})
