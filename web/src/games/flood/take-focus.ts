/** A ref for what appears in place of the control that had focus. */
export function takeFocus(element: HTMLElement | null) {
  element?.focus({ preventScroll: true })
}
