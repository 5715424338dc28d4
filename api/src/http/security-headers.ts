import type { Context } from 'hono'
import { secureHeaders } from 'hono/secure-headers'

const SELF = "'self'"
const NONE = "'none'"

/** Older Safari does not count a WebSocket to the page's own host as 'self'. */
function ownWebSockets(c: Context): string {
  const { host } = new URL(c.req.url)
  return /^[a-z0-9.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : ''
}

export const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [SELF],
    scriptSrc: [SELF],
    workerSrc: [SELF],
    connectSrc: [SELF, ownWebSockets],
    // Chakra writes its styles into the page.
    styleSrc: [SELF, "'unsafe-inline'"],
    // Vite inlines small images and fonts.
    imgSrc: [SELF, 'data:'],
    fontSrc: [SELF, 'data:'],
    objectSrc: [NONE],
    baseUri: [NONE],
    formAction: [SELF],
    frameAncestors: [NONE],
  },
  xFrameOptions: 'DENY',
  // Whoever ends TLS decides on HSTS. On plain HTTP, browsers refuse the other two and complain.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
})
