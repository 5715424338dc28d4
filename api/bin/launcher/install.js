import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { npm, ROOT, run } from './processes.js'

/** @typedef {{ version?: string, integrity?: string, optional?: boolean }} LockedPackage */

export async function installIfNeeded() {
  if (isInstalled(ROOT)) return
  console.log('Installing packages...')
  // With NODE_ENV=production npm would leave out the tools that build the app.
  const include = ['--include=dev', '--include=optional']
  await run({ name: 'npm ci', ...npm('ci', ...include, '--no-audit', '--no-fund') })
}

/**
 * Compares the lock file with the record that npm writes at the end of an install, so an install
 * made by hand counts and one that was cut short does not.
 * @param {string} root
 */
export function isInstalled(root) {
  const wanted = packagesIn(join(root, 'package-lock.json'))
  const present = packagesIn(join(root, 'node_modules/.package-lock.json'))
  if (!wanted || !present) return false

  return Object.entries(wanted).every(([path, { version, integrity, optional }]) => {
    if (path === '') return true
    const found = present[path]
    // The lock file lists the native packages of every platform.
    if (!found) return optional === true
    return (
      found.version === version && found.integrity === integrity && existsSync(join(root, path))
    )
  })
}

/**
 * @param {string} lockFile
 * @returns {Record<string, LockedPackage> | undefined}
 */
function packagesIn(lockFile) {
  try {
    // oxlint-disable-next-line typescript/no-unsafe-return, typescript/no-unsafe-member-access -- npm's own format
    return JSON.parse(readFileSync(lockFile, 'utf8')).packages
  } catch {
    // `npm ci` either mends a missing or damaged file or says what is wrong with it.
    return undefined
  }
}
