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
import { createApiClient, type Fetch } from '../sync/api-client.ts'
import type { DashboardSource, PageQuery } from './source.ts'

/** All the server's listed players, for whoever holds its operator token. */
export function serverSource(fetch: Fetch, bearer: string): DashboardSource {
  const get = createApiClient((path, init) => fetch(path, init))
  const put = createApiClient((path, init) => fetch(path, { ...init, method: 'PUT' }))

  return {
    players: (search, page) =>
      get({ path: paged(OPERATOR_PLAYERS_PATH, page, search), bearer, reply: PlayersPageSchema }),
    totals: () => get({ path: OPERATOR_TOTALS_PATH, bearer, reply: TotalsSchema }),
    draws: (player, page) =>
      get({ path: paged(operatorDrawsPath(player), page), bearer, reply: DrawsPageSchema }),
    setHidden: (player, hidden) =>
      put({ path: operatorHiddenPath(player), body: { hidden }, bearer, reply: HiddenSchema }),
  }
}

function paged(path: string, { after, limit }: PageQuery, search?: string): string {
  const query = { limit: String(limit), ...(after && { after }), ...(search && { search }) }
  return `${path}?${new URLSearchParams(query).toString()}`
}
