import { expect, test } from 'vitest'
import { readGrids } from './read-grids.ts'

const BOARD = '12345'.repeat(20)
const grid = { size: 10, cells: Array.from({ length: 100 }, (_, i) => i % 5) }

function read(text: string, encoding: BufferEncoding = 'utf8') {
  return readGrids(Buffer.from(text, encoding))
}

test.each([
  ['a plain file', `board,optimal\n${BOARD},9\n`, 2],
  ['CRLF', `board,optimal\r\n${BOARD},9\r\n`, 2],
  ['a byte order mark', `\uFEFFboard,optimal\n${BOARD},9`, 2],
  ['blank lines', `\nboard,optimal\n \n,\n${BOARD},9\n\n`, 5],
  ['a missing header', `\uFEFF${BOARD},9\n`, 1],
  ['quotes, spaces and semicolons', `"Board"; "Optimal"\n"${BOARD}"; 9\n`, 2],
  ['columns in another order', `id,optimal,board\n1,9,${BOARD}\n`, 2],
])('reads %s', (_, text, line) => {
  expect(read(text)).toEqual([{ name: `Line ${line}`, grid, colours: 5, optimal: 9 }])
})

test('reads UTF-16, as Windows saves it', () => {
  expect(read(`\uFEFF${BOARD},9\r\n`, 'utf16le')).toMatchObject([{ grid, optimal: 9 }])
})

test('reads a grid whose optimum is not known', () => {
  expect(read(BOARD)).toMatchObject([{ grid, optimal: null }])
})

test.each([
  [`${BOARD.slice(1)},9`, 'Line 3: 99 cells do not make a square of side 10 to 16'],
  [`${'1'.repeat(289)},9`, 'Line 3: 289 cells do not make a square of side 10 to 16'],
  [`0${BOARD.slice(1)},9`, 'Line 3: cell 1 is "0", not a colour from 1 to 8'],
  [`${BOARD.slice(1)}9,9`, 'Line 3: cell 100 is "9", not a colour from 1 to 8'],
  ['1.23451E+99,9', 'Line 3: cell 2 is ".", not a colour from 1 to 8'],
  [`${BOARD},nine`, 'Line 3: optimal is "nine", not a whole number'],
  [`${BOARD},9,1`, 'Line 3: expected only the columns board, optimal'],
])('names the line and the fault of malformed grid %#', (line, message) => {
  expect(() => read(`board,optimal\n\n${line}\n`)).toThrow(message)
})

test('does not mistake a malformed first grid for a header', () => {
  expect(() => read(`x${BOARD.slice(1)},9\n${BOARD},9`)).toThrow('Line 1: cell 1 is "x"')
})

test.each(['', 'board,optimal\n'])('refuses a file with no grids: %j', (text) => {
  expect(() => read(text)).toThrow('The file has no grids')
})
