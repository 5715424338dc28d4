/** Sorts after all printable ASCII text that starts with the prefix, and before any other that follows it. */
export function prefixEnd(prefix: string): string {
  return `${prefix}\u007f`
}
