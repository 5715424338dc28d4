import {
  DrawsPageSchema,
  HiddenSchema,
  OPERATOR_PLAYERS_PATH,
  OPERATOR_TOTALS_PATH,
  operatorDrawsPath,
  operatorHiddenPath,
  PlayersPageSchema,
  TotalsSchema,
} from '#shared/protocol/operator.ts'
import type { AppOptions } from '../src/app.ts'
import type { Store } from '../src/store/store.ts'
import { inProcess, parseReply } from './api-client.ts'

type Query = Record<string, string>

export const TOKEN = 'correct horse, "battery" = 100% $taple'

/** A server with its dashboard on, and both its players' and its operator's requests. */
export function withOperator(store: Store, options: Partial<AppOptions> = {}) {
  const api = inProcess(store, { operatorToken: TOKEN, ...options })
  const ask = async (path: string, init?: RequestInit) =>
    api.send(path, { headers: { Authorization: `Bearer ${TOKEN}` }, ...init })
  const get = (path: string, query: Query = {}) => ask(`${path}?${new URLSearchParams(query)}`)

  return {
    ...api,
    ask,
    totals: async () => parseReply(TotalsSchema, await get(OPERATOR_TOTALS_PATH)),
    players: async (query?: Query) =>
      parseReply(PlayersPageSchema, await get(OPERATOR_PLAYERS_PATH, query)),
    draws: async (player: string, query?: Query) =>
      parseReply(DrawsPageSchema, await get(operatorDrawsPath(player), query)),
    async hide(player: string, hidden: boolean) {
      const init = { method: 'PUT', body: JSON.stringify({ hidden }) }
      return parseReply(HiddenSchema, await ask(operatorHiddenPath(player), init))
    },
  }
}
