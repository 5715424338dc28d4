import react from '@vitejs/plugin-react'
import { build } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'

/** Builds the page with the app's own React, bundler and kind of service worker. */
export async function buildBarePage(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: import.meta.dirname,
    logLevel: 'error',
    plugins: [
      react(),
      VitePWA({
        injectRegister: false,
        manifest: false,
        workbox: { clientsClaim: true, inlineWorkboxRuntime: true },
      }),
    ],
    build: { outDir, emptyOutDir: true, modulePreload: { polyfill: false } },
  })
}
