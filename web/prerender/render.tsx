import { renderToString } from 'react-dom/server'
import { App } from '../src/app/app.tsx'

export const html = renderToString(<App />)
