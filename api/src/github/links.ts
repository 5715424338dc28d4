import { TravellerSchema, type GithubAccount, type Traveller } from '#shared/protocol/moving.ts'
import { playerIdOf } from '#shared/protocol/player-key.ts'
import { Refusal } from '../http/errors.ts'
import type { Store } from '../store/store.ts'
import { createSeal } from '../transfers/seal.ts'
import { unlessDeleted, withLatestName } from '../transfers/traveller.ts'

/** Which player each GitHub account leads to. */
export function githubLinks(store: Store, secret: string) {
  // The account is part of the seal, so a record copied to another account does not open.
  const sealFor = (account: string) => createSeal(secret, `link ${account}`, TravellerSchema)

  async function find(account: string): Promise<GithubAccount['link']> {
    const link = await store.findGithubLink(account)
    if (!link) return null
    const traveller = sealFor(account).open(link.sealed)
    return { player: link.player, traveller: traveller && (await withLatestName(store, traveller)) }
  }

  async function save(account: string, traveller: Traveller, replacing?: string): Promise<void> {
    const player = playerIdOf(traveller.key)
    const link = { account, player, sealed: sealFor(account).close(traveller) }
    // The second try succeeds when a replacement is sent again after its reply was lost.
    const write = async () =>
      (replacing !== undefined && (await store.saveGithubLink(link, replacing))) ||
      store.saveGithubLink(link, player)
    if (await unlessDeleted(store, player, write)) return
    throw new Refusal(409, 'already-linked', 'That GitHub account is linked to another player')
  }

  return { find, save }
}
