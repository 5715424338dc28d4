import { dismissFirstScreen, showFirstScreen } from './launch/first-screen.ts'
import { watchInstallPrompt } from './pwa/install.ts'
import './theme/palette.css'
import './theme/base.css'
import './app/app.css'
import './home/home.css'

const NOT_LOADED = 'Pocket Arcade could not finish loading. Check the connection and load it again.'

function afterPaint(): Promise<void> {
  // A hidden tab paints nothing.
  if (document.hidden) return Promise.resolve()
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
}

/** Each part runs as a task of its own, so that the first screen takes input between them. */
async function launch(root: HTMLElement) {
  if (showFirstScreen(root)) await afterPaint()
  const { startServices } = await import('./app/services.ts')
  startServices()
  await import('./theme/system.ts')
  const { startApp } = await import('./app/start-app.tsx')
  startApp(root)
}

const root = document.getElementById('root')

// boot.js has already explained itself to a browser that is too old.
if (root && !document.documentElement.classList.contains('too-old')) {
  watchInstallPrompt()
  launch(root).catch((error: unknown) => {
    dismissFirstScreen()
    root.textContent = NOT_LOADED
    console.error(error)
  })
}
