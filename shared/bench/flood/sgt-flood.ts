import { spawnSync } from 'node:child_process'

// Node cannot read a child's CPU time, but the shell's `times` prints it, on its second line.
const SCRIPT = 'PATH="$PATH:/usr/games"; sgt-flood --generate "$1" "$2" >/dev/null && times'

/**
 * The mean CPU time in which Simon Tatham's Flood deals and solves a grid, or null if it does not
 * run here. It cannot be given a grid, so it deals its own at the same setting.
 */
export function timeSgtFlood(size: number, colours: number, count: number): number | null {
  const setting = `${size}x${size}c${colours}m0#1`
  const run = spawnSync('sh', ['-c', SCRIPT, 'sh', String(count), setting], { encoding: 'utf8' })
  if (run.status !== 0) return null

  const times = [...(run.stdout.split('\n')[1] ?? '').matchAll(/(\d+)m([\d.]+)s/g)]
  const seconds = times.reduce((sum, [, m, s]) => sum + Number(m) * 60 + Number(s), 0)
  return seconds > 0 ? (seconds * 1000) / count : null
}
