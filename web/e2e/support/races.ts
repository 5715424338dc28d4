import { expect, type Locator, type Page } from '@playwright/test'

export function racePanel(page: Page): Locator {
  return page.getByRole('region', { name: 'Race' })
}

/** The line above a game that shows how the race stands. */
export function raceStrip(page: Page): Locator {
  return page.getByRole('group', { name: 'Race' })
}

export function lobby(page: Page): Locator {
  return page.getByRole('list', { name: 'Lobby' }).getByRole('listitem')
}

export function standings(page: Page): Locator {
  return page.getByRole('list', { name: 'Standings' }).getByRole('listitem')
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click()
}

export async function chooseRace(host: Page, game: string): Promise<void> {
  await press(host, 'New race')
  await host.getByLabel('Game to race').selectOption({ label: game })
  await host.getByLabel('Difficulty').selectOption({ label: 'Easy' })
}

export async function openLobby(host: Page, game: string): Promise<void> {
  await chooseRace(host, game)
  await press(host, 'Open lobby')
}

export async function joinRace(page: Page, name: string): Promise<void> {
  await racePanel(page).getByRole('textbox', { name: 'Name' }).fill(name)
  await press(page, 'Join race')
}

export async function endRace(host: Page): Promise<void> {
  await press(host, 'End race')
  await press(host, 'End now')
}

/** Waits to be taken into the game, which takes a countdown. */
export async function expectRacing(page: Page): Promise<void> {
  await expect(raceStrip(page)).toBeVisible({ timeout: 20_000 })
}
