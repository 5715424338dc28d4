import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { etag } from 'hono/etag'

/** Vite puts a hash of the content in the name, so the file at this address never changes. */
const HASHED = /^\/assets\/.+-[\w-]{8}\.[\w.]+$/
const NAMES_A_FILE = /^\/assets(\/|$)|\.[^/]*$/

/** Serves the built app from a folder. */
export function webAppRoutes(root: string) {
  const shell = serveStatic({ root, path: 'index.html' })

  return new Hono().get(
    '*',
    async (c, next) => {
      await next()
      if (c.res.status >= 400) return
      const forEver = HASHED.test(c.req.path)
      c.header('Cache-Control', forEver ? 'public, max-age=31536000, immutable' : 'no-cache')
    },
    etag(),
    serveStatic({ root }),
    // HTML in place of a missing script would be cached as that script.
    (c, next) => (NAMES_A_FILE.test(c.req.path) ? next() : shell(c, next)),
  )
}
