import type { Fetch } from '../sync/api-client.ts'

/** The page's own origin, unless the app was built for an API that is hosted elsewhere. */
export const API_ORIGIN = new URL(String(import.meta.env.VITE_API_URL || location.origin)).origin

export const fetchApi: Fetch = (path, init) => fetch(API_ORIGIN + path, init)
