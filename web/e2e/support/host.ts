import { readFile } from 'node:fs/promises'
import { expect, type Locator, type Page } from '@playwright/test'
import type { Recording } from '#shared/protocol/recording.ts'
import { SyncReplySchema } from '#shared/protocol/sync.ts'
import { testPlayer } from '#shared/testing/recordings.ts'
import { overHttp, parseReply } from '../../../api/testing/api-client.ts'

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true })
}

/** Unfolds one of the host's sections, and gives it. */
export async function openSection(page: Page, title: string): Promise<Locator> {
  const section = page.locator('details', { has: page.locator(`summary b:text-is("${title}")`) })
  if ((await section.getAttribute('open')) === null) await section.locator('> summary').click()
  return section
}

/** Presses a button of the open dialog, and waits until it has worked. */
export async function confirm(page: Page, label: string): Promise<void> {
  await button(page.getByRole('dialog'), label).click()
  await expect(page.getByRole('dialog')).toBeHidden()
}

export async function editMember(page: Page, name: string): Promise<void> {
  await button(await openSection(page, 'Members'), `Edit ${name}`).click()
}

export async function renameMember(page: Page, name: string, to: string): Promise<void> {
  await editMember(page, name)
  await page.getByLabel('New name').fill(to)
  await confirm(page, 'Rename')
}

export async function flipSwitch(page: Page, name: string, checked: boolean): Promise<void> {
  const control = (await openSection(page, 'Settings')).getByRole('switch', { name })
  await control.click()
  await expect(control).toBeChecked({ checked })
}

export async function startSeason(page: Page): Promise<void> {
  await button(await openSection(page, 'Results'), 'New season').click()
  await confirm(page, 'Start season')
}

/** The lines of the exported results, header first. */
export async function exportResults(page: Page): Promise<string[]> {
  const download = page.waitForEvent('download')
  await button(await openSection(page, 'Results'), 'Export results').click()
  const text = await readFile(await (await download).path(), 'utf8')
  return text.trim().split('\r\n')
}

/** Seats a new player without a browser, by syncing games of theirs from the room's first season. */
export async function syncMember(
  url: string,
  code: string,
  name: string,
  play: (player: string) => Recording[],
): Promise<void> {
  const { id, key } = testPlayer(name)
  const recordings = play(id).map((game) => ({ ...game, room: { code, season: 1 } }))
  const body = JSON.stringify({ player: { id, name, madeIn: code }, recordings })
  await parseReply(SyncReplySchema, await overHttp(url).post(key, body))
}
