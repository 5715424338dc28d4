import { Button } from '@chakra-ui/react'
import { useCallback, useEffect, useState } from 'react'
import { Link, Redirect } from 'wouter'
import { findEntry } from '../games/index.ts'
import { useUpdateHold } from '../pwa/use-update-hold.ts'
import { Alert } from '../ui/alert.tsx'
import { Page } from '../ui/page.tsx'
import { currentPlace, openCurrentGame, openOngoingGame } from './current-game.ts'
import { GameFrame, type OpenGame } from './game-frame.tsx'
import { OngoingFrame, type OngoingGame } from './ongoing-frame.tsx'
import { termsOf } from './terms.ts'
import './play.css'

type Opened = OpenGame | OngoingGame | 'none' | 'ended-elsewhere' | { error: unknown }

async function open(notice?: string): Promise<Opened> {
  try {
    const place = currentPlace()
    const chosen = findEntry(place?.slot)
    if (place && chosen?.ongoing) {
      const owner = await openOngoingGame(place)
      return owner ? { owner, entry: chosen, screen: await chosen.load() } : 'none'
    }
    const current = await openCurrentGame()
    const entry = findEntry(current?.session.progress.get().recording.game)
    if (!current || !entry || entry.ongoing) return notice ? 'ended-elsewhere' : 'none'
    const terms = termsOf(current.session.progress.get().recording)
    // The game can do without its strip.
    const [screen, Strip] = await Promise.all([
      entry.load(),
      terms.loadStrip?.().catch(() => undefined),
    ])
    return { ...current, key: performance.now(), entry, screen, terms, Strip, notice }
  } catch (error) {
    return { error }
  }
}

export default function PlayPage() {
  const [opened, setOpened] = useState<Opened>()
  const reopen = useCallback((notice?: string) => void open(notice).then(setOpened), [])
  useEffect(() => reopen(), [reopen])
  useUpdateHold()

  if (!opened) return null
  if (opened === 'none') return <Redirect to="/" replace />
  if (opened === 'ended-elsewhere') {
    return (
      <Page>
        <h1 className="sr-only">Game ended</h1>
        <Alert>This game was ended in another tab, or on another device.</Alert>
        <Button asChild>
          <Link href="/">Choose a game</Link>
        </Button>
      </Page>
    )
  }
  if ('error' in opened) throw opened.error
  if (!('session' in opened)) return <OngoingFrame {...opened} />
  return <GameFrame key={opened.key} opened={opened} onReopen={reopen} />
}
