import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { npm, ROOT, run } from './processes.js'

/** @typedef {{ version?: string, integrity?: string, optional?: boolean }} LockedPackage */

export async function installIfNeeded() {
  if (isInstalled(ROOT)) return
  console.log('Installing packages...')
  // With NODE_ENV=production npm would leave out the tools that build the app.
  const include = ['--include=dev', '--include=optional']
  // Under `npm install --global` or `npm pack --dry-run`, this npm would inherit that option.
  const here = ['--global=false', '--dry-run=false']
  await run({ name: 'npm ci', ...npm('ci', ...include, ...here, '--no-audit', '--no-fund') })
}

/**
 * Whether npm is installing this checkout's own packages, as opposed to packing the checkout or
 * installing it somewhere else.
 * @param {string} root
 * @param {Record<string, string | undefined>} env
 */
export function isInstallingCheckout(root, env) {
  const { npm_command: command, npm_config_local_prefix: project, npm_config_global: global } = env
  if (!project || global === 'true' || command === 'pack' || command === 'publish') return false
  return realpathSync(project) === realpathSync(root)
}

/**
 * Installing globally from a git URL, npm links to a temporary clone and then deletes it, which
 * leaves a dead command and reports success (https://github.com/npm/cli/issues/4148).
 * @param {Record<string, string | undefined>} env
 */
export function isLinkingTemporaryClone(env) {
  const preparingClone = Boolean(env['_PACOTE_NO_PREPARE_'])
  return preparingClone && env.npm_config_global === 'true' && !env.npm_config_install_links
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
