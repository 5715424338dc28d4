import { ChakraProvider } from '@chakra-ui/react'
import { createRoot } from 'react-dom/client'
import { App } from './app/app.tsx'
import { fetchAllScreens } from './app/pages.ts'
import { startServices } from './app/services.ts'
import { watchInstallPrompt } from './pwa/install.ts'
import { optional } from './pwa/optional-apis.ts'
import { registerWorker } from './pwa/service-worker.ts'
import { watchPreferences } from './settings/preferences.ts'
import { system } from './theme/system.ts'
import './theme/palette.css'
import './theme/base.css'

const root = document.getElementById('root')

// boot.js has already explained itself to a browser that is too old.
if (root && !document.documentElement.classList.contains('too-old')) {
  startServices()
  watchInstallPrompt()
  watchPreferences()
  createRoot(root).render(
    <ChakraProvider value={system}>
      <App />
    </ChakraProvider>,
  )
  if (!optional.serviceWorker?.controller) void fetchAllScreens()
  if (import.meta.env.PROD) void registerWorker()
}
