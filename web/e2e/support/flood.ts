import { expect, type Page } from '@playwright/test'

export function floodGrid(page: Page) {
  return page.getByRole('img', { name: /^Grid\./ })
}

export function colourButton(page: Page, name: string) {
  return page.getByRole('group', { name: 'Colours' }).getByRole('button', { name })
}

/** Plays as a screen-reader user would: the colour that adds the most, until the grid is filled. */
export async function fillGrid(page: Page, atMost = Infinity): Promise<void> {
  await expect(page.getByRole('group', { name: 'Colours' })).toBeVisible()
  // Played within the page, since a long match has near a thousand moves.
  await page.evaluate(async (moves) => {
    for (let move = 0; move < moves; move++) {
      const colour = /(\w+) adds/.exec(document.querySelector('.flood-grid')?.ariaLabel ?? '')?.[1]
      if (!colour) return
      document.querySelector<HTMLElement>(`button[aria-label=${colour}]`)?.click()
      await Promise.resolve()
    }
  }, atMost)
}

/** Fills this many grids, going on to the next round between them. */
export async function fillRounds(page: Page, rounds: number): Promise<void> {
  for (let round = 1; round <= rounds; round++) {
    if (round > 1) await page.getByRole('button', { name: 'Next round' }).press('Enter')
    await fillGrid(page)
  }
}
