/** Colours run from blue to coral as numbers rise, so a sorted row is a rainbow. */
export function tileColour(number: number): string {
  return `hsl(${230 - 2.2 * number} 82% 72%)`
}
