/** Copies the text that an element shows. Where that fails, the text is left selected. */
export async function copyText(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent)
    return true
  } catch {
    // Plain HTTP has no clipboard API, and a browser may refuse it anywhere.
    getSelection()?.selectAllChildren(element)
    // oxlint-disable-next-line typescript/no-deprecated -- nothing else copies there
    return document.execCommand('copy')
  }
}
