import { floodDepths, type Grid } from '#shared/games/flood/grid.ts'
import { colourOf } from './colours.ts'

/** A cell's side, in the units of the drawing. */
export const CELL = 10

/**
 * A grid as a few SVG paths, which redraw far faster than an element for each cell. The flood is
 * left as a hole, and `reach` is how far it goes from the top left.
 */
export function shapesOf(grid: Grid) {
  const { size, cells } = grid
  const depths = floodDepths(grid)
  const isFlooded = (x: number, y: number) =>
    x >= 0 && x < size && (depths[y * size + x] ?? -1) >= 0
  const byColour = new Map<number, string>()
  const shapes = { reach: 0, outline: '', symbols: '' }

  for (const [cell, colour] of cells.entries()) {
    const x = cell % size
    const y = Math.floor(cell / size)
    const corner = `M${x * CELL} ${y * CELL}`
    const square = `${corner}h${CELL}v${CELL}h-${CELL}z`
    if (!isFlooded(x, y)) {
      byColour.set(colour, (byColour.get(colour) ?? '') + square)
      shapes.symbols += corner + colourOf(colour).symbol
      continue
    }
    shapes.reach = Math.max(shapes.reach, Math.hypot(x + 1, y + 1) * CELL)
    if (!isFlooded(x, y - 1)) shapes.outline += `${corner}h${CELL}`
    if (!isFlooded(x - 1, y)) shapes.outline += `${corner}v${CELL}`
    if (!isFlooded(x, y + 1)) shapes.outline += `${corner}m0 ${CELL}h${CELL}`
    if (!isFlooded(x + 1, y)) shapes.outline += `${corner}m${CELL} 0v${CELL}`
  }
  return { ...shapes, byColour: [...byColour] }
}
