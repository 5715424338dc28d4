import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { HandshakeSchema, PlayerProgressSchema, ProgressSchema } from '#shared/protocol/live.ts'
import { describeOnEachStore } from '../../testing/stores.ts'
import { createLive } from '../live/live.ts'
import { storedRooms } from '../live/stored-rooms.ts'
import { connectDevice } from '../live/testing/device.ts'
import { serveLive } from '../live/testing/serve-live.ts'
import type { Store } from '../store/store.ts'
import { busyArcade } from './testing/busy-arcade.ts'
import { search, SEARCH_TIMEOUT } from './testing/search.ts'
import { entriesOf, nearly } from './testing/spoil.ts'
import { validInput } from './testing/valid-input.ts'

const TurnawaySchema = v.object({
  data: v.object({ code: v.picklist(['malformed-handshake', 'not-a-member']) }),
})

async function serve(store: Store) {
  const arcade = await busyArcade(store)
  let time = 0
  // A second passes at each look at the clock, so no message is dropped for its rate.
  const now = () => (time += 1000)
  const live = createLive({ ...storedRooms(store), logger: arcade.logger, now })
  const { url } = await serveLive(live)
  return { ...arcade, url }
}

describeOnEachStore('a socket', (open) => {
  test('is admitted or told why not, whatever its handshake', SEARCH_TIMEOUT, async () => {
    const { url, room, deviceKey, ada, errors } = await serve(open())
    const handshake = validInput(HandshakeSchema, {
      code: fc.constant(room.code),
      key: fc.constantFrom(deviceKey, room.hostKey),
      playerKey: fc.constant(ada.key),
    })
    // Socket.IO's own client sends only an object, and a large one is dropped unread.
    const auth = nearly(handshake)
      .map((value) => Object.fromEntries(entriesOf(value)))
      .filter((value) => Buffer.byteLength(JSON.stringify(value)) < 900)
    const ends = new Set<string>()

    const isAnswered = fc.asyncProperty(auth, async (sent) => {
      await connectDevice(url, sent).then(
        ({ socket }) => ends.add('admitted') && socket.disconnect(),
        (error: unknown) => ends.add(v.parse(TurnawaySchema, error).data.code),
      )
    })
    await fc.assert(isAnswered, search(100))

    expect(ends).toEqual(new Set(['admitted', 'malformed-handshake', 'not-a-member']))
    expect(errors).toEqual([])
  })

  test('has each event passed on or refused, and stays open', SEARCH_TIMEOUT, async () => {
    const { url, room, deviceKey, ada, errors } = await serve(open())
    const auth = { code: room.code, key: deviceKey, playerKey: ada.key }
    const { socket, refusals, progress } = await connectDevice(url, auth)
    const event = fc.oneof(
      { arbitrary: fc.constant('progress'), weight: 5 },
      fc.constantFrom('news', 'refused', 'error', '', '__proto__', 'constructor', '\0', '\ud800'),
    )
    const payload = nearly(validInput(ProgressSchema, { race: fc.constant(1) })).filter(
      (value) => Buffer.byteLength(JSON.stringify([value])) < 900,
    )

    const isJudged = fc.asyncProperty(event, payload, async (name, sent) => {
      const isValid = name === 'progress' && v.is(ProgressSchema, sent)
      const refused = new Promise((resolve) => socket.once('refused', resolve))
      socket.emit(name, sent)
      // A valid event has no answer, so one that has is sent after it.
      if (isValid) socket.emit('unknown')
      const code = name === 'progress' && !isValid ? 'malformed-message' : 'unknown-event'
      expect(await refused).toMatchObject({ code })
    })
    const { numRuns } = search(300)
    await fc.assert(isJudged, search(300))

    await expect.poll(progress, { timeout: 10_000 }).not.toEqual([])
    v.parse(v.array(v.strictObject(PlayerProgressSchema.entries)), progress())
    expect(refusals).toHaveLength(numRuns)
    expect(errors).toEqual([])
  })
})
