import type { Grid } from '../../games/flood/grid.ts'
import { PALETTES, SIZES } from '../../games/flood/rules.ts'

export interface Sample {
  /** Where the grid came from, such as "Line 7". */
  name: string
  grid: Grid
  colours: number
  /** The fewest moves that fill it, if known. */
  optimal: number | null
}

/** A fault that the person running the benchmark can mend, so it needs no stack trace. */
export class BadInput extends Error {}

const MOST_COLOURS = Math.max(...PALETTES)

/**
 * Reads lines of `board,optimal`, where the board has a digit for each cell, counted from 1. The
 * header and the second column may be missing. With a header, the columns may be in any order.
 */
export function readGrids(bytes: Uint8Array): Sample[] {
  const rows = decode(bytes)
    .split(/\r\n|\r|\n/)
    .map((line, i) => ({ name: `Line ${i + 1}`, fields: line.split(/[,;\t]/).map(unquote) }))
    .filter(({ fields }) => fields.some((field) => field !== ''))

  const first = rows[0]?.fields.map((field) => field.toLowerCase()) ?? []
  const hasHeader = first.includes('board')
  const columns = hasHeader ? first : ['board', 'optimal']
  const samples = rows.slice(hasHeader ? 1 : 0).map(({ name, fields }) => {
    if (fields.slice(columns.length).some((field) => field !== '')) {
      throw new BadInput(`${name}: expected only the columns ${columns.join(', ')}`)
    }
    const grid = readGrid(name, fields[columns.indexOf('board')] ?? '')
    const optimal = readOptimal(name, fields[columns.indexOf('optimal')] ?? '')
    return { name, grid, colours: Math.max(...grid.cells) + 1, optimal }
  })
  if (samples.length === 0) throw new BadInput('The file has no grids')
  return samples
}

/** The decoder drops the byte order mark, which is also how Windows marks UTF-16. */
function decode(bytes: Uint8Array): string {
  const utf16 = bytes[0] === 0xff && bytes[1] === 0xfe
  return new TextDecoder(utf16 ? 'utf-16le' : 'utf-8').decode(bytes)
}

function unquote(field: string): string {
  return field.trim().replace(/^"\s*(.*?)\s*"$/, '$1')
}

function readGrid(name: string, board: string): Grid {
  const digits = board.split('')
  const cells = digits.map((digit) => Number(digit) - 1)
  const bad = cells.findIndex((colour) => !(colour >= 0 && colour < MOST_COLOURS))
  if (bad !== -1) {
    const found = JSON.stringify(digits[bad])
    throw new BadInput(
      `${name}: cell ${bad + 1} is ${found}, not a colour from 1 to ${MOST_COLOURS}`,
    )
  }
  const size = Math.sqrt(cells.length)
  if (!SIZES.includes(size)) {
    const sizes = `${Math.min(...SIZES)} to ${Math.max(...SIZES)}`
    throw new BadInput(`${name}: ${cells.length} cells do not make a square of side ${sizes}`)
  }
  return { size, cells }
}

function readOptimal(name: string, field: string): number | null {
  if (field === '') return null
  if (/^\d+(\.0+)?$/.test(field)) return Number(field)
  throw new BadInput(`${name}: optimal is ${JSON.stringify(field)}, not a whole number`)
}
