import { asString, generateCsv, mkConfig } from 'export-to-csv'

/** What makes a spreadsheet run a cell. The library's own list lacks the full-width forms. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/u

export type Column<Row> = [heading: string, cell: (row: Row) => string | number]

/** Text stays text in a spreadsheet, and the byte order mark tells it that the file is UTF-8. */
export function csvText<Row>(columns: Column<Row>[], rows: Row[]): string {
  const config = mkConfig({
    useBom: true,
    columnHeaders: columns.map(([heading], i) => ({ key: `${i}`, displayLabel: asText(heading) })),
  })
  const records = rows.map((row) =>
    Object.fromEntries(
      columns.map(([, cell], i) => {
        const value = cell(row)
        return [i, typeof value === 'string' ? asText(value) : value]
      }),
    ),
  )
  return asString(generateCsv(config)(records))
}

function asText(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text
}
