import { expect, type Page } from '@playwright/test'

const SCREENS = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 768, height: 1024 },
  { width: 1024, height: 768 },
]

interface FitOptions {
  /** A selector for the elements that may scroll, such as a list of guesses. */
  mayScroll?: string
  /** A selector for the controls that may be under 44 px. */
  mayBeSmall?: string
}

/** Skips to the end of whatever is moving or fading, so that sizes and colours are final. */
export async function finishAnimations(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready
    await new Promise(requestAnimationFrame)
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish()
    }
  })
}

/**
 * Expects the screen as it stands to fit a small phone and a tablet, each held both ways: nothing
 * scrolls, and every control is in view and at least 44 px each way.
 */
export async function expectFits(page: Page, options: FitOptions = {}): Promise<void> {
  const original = page.viewportSize()
  for (const screen of SCREENS) {
    await page.setViewportSize(screen)
    await expect(async () => {
      await finishAnimations(page)
      const misfits = await page.evaluate(findMisfits, { ...screen, ...options })
      expect(misfits, `what does not fit ${screen.width}×${screen.height}`).toEqual([])
    }).toPass({ timeout: 5000 })
  }
  if (original) await page.setViewportSize(original)
}

/** Runs in the page. A phone widens its viewport to suit wide content, so the size is passed in. */
function findMisfits(screen: FitOptions & { width: number; height: number }): string[] {
  const { width, height, mayScroll = ':not(*)', mayBeSmall = ':not(*)' } = screen
  const misfits: string[] = []
  const report = (element: Element, fault: string) => {
    const label = element.ariaLabel ?? element.textContent.slice(0, 30)
    misfits.push(`<${element.localName}> "${label}" ${fault}`)
  }

  const root = document.documentElement
  if (root.scrollWidth > width || root.scrollHeight > height) report(root, 'scrolls')

  for (const element of document.body.querySelectorAll('*')) {
    const { overflowX, overflowY } = getComputedStyle(element)
    const scrolls =
      (/auto|scroll/.test(overflowX) && element.scrollWidth > element.clientWidth) ||
      (/auto|scroll/.test(overflowY) && element.scrollHeight > element.clientHeight)
    if (scrolls && !element.matches(mayScroll)) report(element, 'scrolls')
  }

  for (const control of document.querySelectorAll('a[href], button, input, select, summary')) {
    if (control.getClientRects().length === 0) continue
    const box = (control.closest('label') ?? control).getBoundingClientRect()
    if (Math.round(Math.min(box.width, box.height)) < 44 && !control.matches(mayBeSmall)) {
      report(control, `is only ${Math.round(box.width)}×${Math.round(box.height)}`)
    }
    const overhang = Math.max(-box.left, -box.top, box.right - width, box.bottom - height)
    if (overhang >= 1 && !control.closest(mayScroll)) report(control, 'is off the screen')
  }
  return misfits
}
