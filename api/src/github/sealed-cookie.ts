import type { Context } from 'hono'
import { deleteCookie, getCookie, setCookie } from 'hono/cookie'
import * as v from 'valibot'
import { GITHUB_PATH } from '#shared/protocol/moving.ts'
import { createSeal } from '../transfers/seal.ts'

/** As long as GitHub's own code lasts. */
const LIFE_SECONDS = 600

/** A step of a sign-in, held by its browser, so that any server can take the next step. */
export function sealedCookie<Contents>(
  name: string,
  schema: v.GenericSchema<unknown, Contents>,
  secret: string,
  now: () => number,
) {
  const seal = createSeal(secret, name, v.object({ contents: v.unknown(), until: v.number() }))

  return {
    write(c: Context, contents: Contents, secure: boolean): void {
      setCookie(c, name, seal.close({ contents, until: now() + LIFE_SECONDS * 1000 }), {
        path: GITHUB_PATH,
        maxAge: LIFE_SECONDS,
        httpOnly: true,
        // A strict cookie would not come back with the browser from GitHub.
        sameSite: 'Lax',
        secure,
      })
    },

    read(c: Context): Contents | null {
      const opened = seal.open(getCookie(c, name) ?? '')
      return opened && opened.until > now() ? v.parse(schema, opened.contents) : null
    },

    clear(c: Context): void {
      deleteCookie(c, name, { path: GITHUB_PATH })
    },
  }
}
