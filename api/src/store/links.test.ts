import { expect, it } from 'vitest'
import { describeOnEachStore } from '../../testing/stores.ts'

const transfer = (id: string, player = 'ada', expiresAt = 10) => ({
  id,
  player,
  sealed: 'first',
  used: false,
  expiresAt,
})
const link = (player: string, account = '1') => ({ account, player, sealed: `for ${player}` })

describeOnEachStore('a store of links', (open) => {
  it('adds a transfer once, and lets only the first writer spend it', async () => {
    const store = open()
    expect(await store.addTransfer(transfer('a'))).toBe(true)
    expect(await store.addTransfer(transfer('a', 'bo'))).toBe(false)
    await store.spendTransfer('a', 'second', 20)
    await store.spendTransfer('a', 'third', 30)
    await store.spendTransfer('b', 'second', 20)
    const spent = { ...transfer('a'), sealed: 'second', used: true, expiresAt: 20 }
    expect(await store.findTransfer('a')).toEqual(spent)
    expect(await store.findTransfer('b')).toBeNull()
  })

  it('empties expired transfers, and deletes old ones', async () => {
    const store = open()
    for (const at of [10, 20, 21]) await store.addTransfer(transfer(`t${at}`, 'ada', at))
    await store.expireTransfers(20, 10)
    expect(await store.findTransfer('t10')).toBeNull()
    expect(await store.findTransfer('t20')).toMatchObject({ sealed: null })
    expect(await store.findTransfer('t21')).toMatchObject({ sealed: 'first' })
  })

  it('links an account to one of several racing players, and replaces only by name', async () => {
    const store = open()
    const rivals = ['ada', 'bo', 'cy'].map((player) => link(player))
    const won = await Promise.all(rivals.map((rival) => store.saveGithubLink(rival, rival.player)))
    const held = await store.findGithubLink('1')
    expect(rivals.filter((_, i) => won[i])).toEqual([held])

    expect(await store.saveGithubLink(link('di'), 'nobody')).toBe(false)
    expect(await store.saveGithubLink(link('di'), held?.player ?? '')).toBe(true)
    expect(await store.findGithubLink('1')).toEqual(link('di'))
  })

  it('drops the transfers and links of one player alone', async () => {
    const store = open()
    for (const player of ['ada', 'bo']) {
      await store.addTransfer(transfer(player, player))
      await store.saveGithubLink(link(player, player), player)
    }
    await store.dropLinksOf('ada')
    expect([await store.findTransfer('ada'), await store.findGithubLink('ada')]).toEqual([
      null,
      null,
    ])
    expect(await store.findTransfer('bo')).toEqual(transfer('bo', 'bo'))
    expect(await store.findGithubLink('bo')).toEqual(link('bo', 'bo'))
  })
})
