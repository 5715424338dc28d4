import type { Board, Fold } from '#shared/engine/rules.ts'
import type { LeaderboardPage, Row } from '#shared/protocol/leaderboard.ts'
import { HIDDEN_NAME } from '#shared/protocol/operator.ts'
import { isShown, worldBoardId } from '#shared/standings/boards.ts'
import { compareValues } from '#shared/standings/fold.ts'
import { valueKey } from '../standings/position.ts'
import type { Standing } from '../store/standings.ts'
import type { Store } from '../store/store.ts'

export interface PageQuery {
  after?: string
  limit: number
  player?: string
}

interface Ranked extends Standing {
  rank: number
}

export async function readPage(
  store: Store,
  { key, fold }: Board,
  { after, limit, player }: PageQuery,
): Promise<LeaderboardPage> {
  const board = worldBoardId(key)
  const listed = await store.listStandings(board, after ?? '', limit + 1)
  // Standings that are not shown sort last, so leaving them out changes no rank.
  const found = listed.filter(({ tally }) => isShown(fold, tally))
  const page = await rankPage(store, fold, found.slice(0, limit), after === undefined)

  let own = page.find((standing) => standing.player === player)
  if (player && !own) {
    const [standing] = await store.findStandings(player, [board])
    if (standing && isShown(fold, standing.tally)) {
      own = { ...standing, rank: await rankOf(store, fold, standing) }
    }
  }

  const players = await store.findPlayers((own ? [...page, own] : page).map((row) => row.player))
  const names = new Map(players.map(({ id, name, hidden }) => [id, hidden ? HIDDEN_NAME : name]))
  const toRow = ({ rank, player, tally }: Ranked): Row => {
    return { rank, player, name: names.get(player) ?? '', ...tally }
  }

  return {
    board: key,
    rows: page.map(toRow),
    next: found.length > limit ? (page.at(-1)?.position ?? null) : null,
    own: own ? toRow(own) : null,
  }
}

function rankOf(store: Store, fold: Fold, { board, tally }: Standing): Promise<number> {
  return store.countStandingsBefore(board, valueKey(fold, tally.value)).then((better) => better + 1)
}

/** Only the first row needs counting for. It may share its rank with rows on earlier pages. */
async function rankPage(store: Store, fold: Fold, page: Standing[], isTop: boolean) {
  const [first] = page
  if (!first) return []
  let rank = isTop ? 1 : await rankOf(store, fold, first)
  const above = isTop ? 0 : await store.countStandingsBefore(first.board, first.position)

  return page.map((standing, i): Ranked => {
    const previous = page[i - 1] ?? first
    if (compareValues(fold, previous.tally.value, standing.tally.value) !== 0) rank = above + i + 1
    return { ...standing, rank }
  })
}
