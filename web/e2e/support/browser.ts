import type { BrowserContextOptions, LaunchOptions } from '@playwright/test'
import { CHROMIUM, findProgram } from '../../../api/bin/launcher/programs.js'

export const LAUNCH_OPTIONS = {
  // With none installed, Playwright uses the one that it downloaded.
  executablePath: findProgram(CHROMIUM),
  // The full browser: the headless shell cannot say whether an app is installable.
  channel: 'chromium',
  // The tests need nothing beyond this computer, so the browser is kept from calling home.
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-gpu',
    '--disable-quic',
    '--disable-sync',
    '--no-first-run',
  ],
} satisfies LaunchOptions

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
} satisfies BrowserContextOptions

export const SMALL_PHONE = {
  ...PHONE,
  viewport: { width: 320, height: 568 },
} satisfies BrowserContextOptions

export const DESKTOP = {
  viewport: { width: 1280, height: 800 },
  hasTouch: false,
  isMobile: false,
} satisfies BrowserContextOptions
