import { fill, floodDepths, type Grid } from '#shared/games/flood/grid.ts'
import { colourOf } from './colours.ts'

function floodedCount(grid: Grid): number {
  return floodDepths(grid).filter((depth) => depth >= 0).length
}

/** What a sighted player reads off the grid: how much is flooded, and what each colour would add. */
export function describeGrid(grid: Grid, colours: number): string {
  const flooded = floodedCount(grid)
  const gains = Array.from({ length: colours }, (_, colour) => ({
    name: colourOf(colour).name,
    gain: floodedCount(fill(grid, colour)) - flooded,
  }))
  const choices = gains
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain)
    .map(({ name, gain }) => ` ${name} adds ${gain}.`)
  return `${flooded} of ${grid.cells.length} cells are flooded, in ${colourOf(grid.cells[0]).name.toLowerCase()}.${choices.join('')}`
}
