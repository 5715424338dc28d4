import { expect, test, vi } from 'vitest'
import { build, buildIfNeeded } from './build.js'
import { temporaryProject } from '../../testing/temporary-project.ts'

async function builtProject() {
  const project = temporaryProject({ 'web/src/app.tsx': 'app', 'shared/rules.ts': 'rules' })
  const bundle = vi.fn(async () => {
    project.write('api/dist/main.js', 'server')
    project.write('web/dist/index.html', 'page')
  })

  async function rebuilds() {
    bundle.mockClear()
    await buildIfNeeded(project.root, bundle)
    return bundle.mock.calls.length > 0
  }

  expect(await rebuilds()).toBe(true)
  return { ...project, bundle, rebuilds }
}

test('does not build again when a file is saved unchanged', async () => {
  const { write, rebuilds } = await builtProject()
  write('web/src/app.tsx', 'app')
  expect(await rebuilds()).toBe(false)
})

test.each([
  'web/src/app.tsx',
  'web/public/icon.svg',
  'api/src/main.ts',
  'shared/rules.ts',
  'package-lock.json',
  'vite.config.ts',
])('builds once after %s changes', async (path) => {
  const { write, rebuilds } = await builtProject()
  write(path, 'new')
  expect([await rebuilds(), await rebuilds()]).toEqual([true, false])
})

test.each(['README.md', 'shared/rules.test.ts', 'web/e2e/play.spec.ts', 'web/.DS_Store'])(
  'does not build after %s changes',
  async (path) => {
    const { write, rebuilds } = await builtProject()
    write(path, 'new')
    expect(await rebuilds()).toBe(false)
  },
)

test.each(['shared/rules.ts', 'web/dist', 'api/dist/main.js'])(
  'builds after %s is deleted',
  async (path) => {
    const { remove, rebuilds } = await builtProject()
    remove(path)
    expect(await rebuilds()).toBe(true)
  },
)

test('does not trust what a failed build left behind', async () => {
  const { root, rebuilds } = await builtProject()
  await expect(build(root, () => Promise.reject(new Error('No space')))).rejects.toThrow('No space')
  expect(await rebuilds()).toBe(true)
})

test('builds again when a file was saved during the build', async () => {
  const { root, write, rebuilds } = await builtProject()
  await build(root, async () => write('web/src/app.tsx', 'new'))
  expect(await rebuilds()).toBe(true)
})
