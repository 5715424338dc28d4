import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder with these files in it, for the length of one test. */
export function temporaryProject(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'pocket-arcade-project-'))
  const remove = (path: string) => rmSync(join(root, path), { recursive: true })
  onTestFinished(() => remove('.'))

  function write(path: string, content: string) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), content)
  }

  for (const [path, content] of Object.entries(files)) write(path, content)
  return { root, write, remove }
}
