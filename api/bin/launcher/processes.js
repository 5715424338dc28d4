import { spawn } from 'node:child_process'
import { constants } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))

/**
 * @typedef {object} Step
 * @property {string} name What a failure calls it.
 * @property {string} program
 * @property {string[]} args
 * @property {Record<string, string | undefined>} [env] On top of the launcher's own.
 */

/**
 * Runs a program to its end, and rejects if it fails. A signal to the launcher is passed on to the
 * program, and ends the launcher once the program has gone.
 * @param {Step} step
 * @param {AbortSignal} [abort]
 * @returns {Promise<void>}
 */
export function run({ name, program, args, env }, abort) {
  const child = spawn(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: 'inherit',
    signal: abort,
  })

  /** @type {NodeJS.Signals | undefined} */
  let received
  /** @param {NodeJS.Signals} signal */
  function forward(signal) {
    received = signal
    child.kill(signal)
  }
  process.on('SIGINT', forward).on('SIGTERM', forward)

  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new Error(`${name} could not run: ${error.message}`)))
    child.on('close', (code, signal) => {
      process.off('SIGINT', forward).off('SIGTERM', forward)
      if (received) process.exit(128 + constants.signals[received])
      if (code === 0) resolve()
      else reject(new Error(`${name} failed (${signal ?? `exit code ${code}`}).`))
    })
  })
}

const SCRIPTS = {
  playwright: '@playwright/test/cli.js',
  tsx: 'tsx/dist/cli.mjs',
  vite: 'vite/bin/vite.js',
  vitest: 'vitest/vitest.mjs',
}

/**
 * An installed tool, run by this Node. Windows cannot run the shims in `.bin` without a shell.
 * @param {keyof typeof SCRIPTS} name
 * @param {string[]} args
 */
export function tool(name, ...args) {
  return { program: process.execPath, args: [join(ROOT, 'node_modules', SCRIPTS[name]), ...args] }
}

/** @param {string[]} args */
export function npm(...args) {
  const script = process.env.npm_execpath
  if (script?.endsWith('npm-cli.js')) return { program: process.execPath, args: [script, ...args] }
  if (process.platform === 'win32') return { program: 'cmd', args: ['/c', 'npm', ...args] }
  return { program: 'npm', args }
}

/**
 * npm hands a signal to the shell that runs its script. Some shells, Debian's among them, die of
 * it without passing it on, which would leave the server running with nobody to stop it.
 */
export function endWithNpm() {
  if (!process.env.npm_lifecycle_event) return
  const parent = process.ppid
  const watch = setInterval(() => {
    if (process.ppid === parent) return
    clearInterval(watch)
    process.kill(process.pid, 'SIGTERM')
  }, 200).unref()
}
