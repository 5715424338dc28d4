/**
 * Why this Node cannot run the project, or null if it can. The range is Vite's.
 * @param {string} version Such as `20.19.0`.
 */
export function nodeProblem(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return null
  const needed = major > 20 ? '22.12' : '20.19'
  return `Pocket Arcade needs Node ${needed} or later, and this is ${version}. Get it from https://nodejs.org.`
}
