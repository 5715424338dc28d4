import { LIMITS } from '#shared/protocol/limits.ts'
import { goTo, playAndWin, readyOffline, syncStatus } from './support/arcade.ts'
import { expect, test } from './support/fixtures.ts'
import { button } from './support/host.ts'
import { expectRows, joinRoom, openRoom } from './support/rooms.ts'
import { expectOnServer } from './support/server-board.ts'
import { roomOnServer } from './support/server-room.ts'

type ServerRoom = Awaited<ReturnType<typeof roomOnServer>>

const REFUSALS: Record<string, [RegExp, (room: ServerRoom) => Promise<unknown>]> = {
  unknown: [/There is no room/, () => Promise.resolve()],
  locked: [/is locked/, (room) => room.command({ type: 'settings', locked: true })],
  deleted: [/has been deleted/, (room) => room.remove()],
  full: [/is full/, fillWithDevices],
}

async function fillWithDevices(room: ServerRoom) {
  for (let i = 0; i < LIMITS.devicesPerRoom; i++) await room.addDevice()
}

for (const [kind, [message, prepare]] of Object.entries(REFUSALS)) {
  test(`a room joined offline turns out ${kind}, and the game stays`, async ({ page, server }) => {
    const room = await roomOnServer(server)
    await prepare(room)
    await readyOffline(page)
    await page.context().setOffline(true)
    await joinRoom(page, kind === 'unknown' ? 'ZZZZZZ' : room.code)
    await playAndWin(page, { name: 'Ada' })
    await goTo(page, 'Home')

    await page.context().setOffline(false)
    await expect(page.getByRole('alert')).toContainText(message)
    await expect(syncStatus(page)).toHaveText('All synced')
    await openRoom(page)
    await expect(page.getByRole('heading', { level: 1, name: 'Room' })).toBeVisible()
    await expect(page.getByRole('alert')).toContainText(message)
    await expect(page.getByRole('alert')).toContainText('stay saved')
    await expectOnServer(server, [])

    await button(page, 'Leave room').click()
    await expect(button(page, 'Create room')).toBeVisible()
    await goTo(page, 'Home')
    await expect(button(page, 'Ada')).toBeVisible()
  })
}

test('a locked room lets a new device in under a name that it has, and no other', async ({
  page,
  server,
}) => {
  const room = await roomOnServer(server)
  await room.addPlayer('Ada')
  await room.command({ type: 'settings', locked: true })
  await joinRoom(page, room.code)
  await expect(page.getByRole('alert')).toContainText('is locked')

  const name = page.getByRole('textbox', { name: 'Name' })
  await name.fill('Ben')
  const answered = page.waitForResponse('**/sync')
  await button(page, 'Take my seat').click()
  await answered
  await expect(page.getByRole('alert')).toContainText('is locked')

  await name.fill('ada')
  await button(page, 'Take my seat').click()
  await expectRows(page, [['Ada', 5]])
  await expect(button(page, 'Take my seat')).toBeHidden()
})
