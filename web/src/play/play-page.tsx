import { useCallback, useEffect, useState } from 'react'
import { Redirect } from 'wouter'
import { findEntry } from '../games/index.ts'
import { useUpdateHold } from '../pwa/use-update-hold.ts'
import { openCurrentGame } from './current-game.ts'
import { GameFrame, type OpenGame } from './game-frame.tsx'
import './play.css'

type Opened = OpenGame | 'none' | { error: unknown }

async function open(notice?: string): Promise<Opened> {
  try {
    const session = await openCurrentGame()
    const entry = findEntry(session?.progress.get().recording.game)
    if (!session || !entry) return 'none'
    return { key: performance.now(), session, entry, screen: await entry.load(), notice }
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
  if ('error' in opened) throw opened.error
  return <GameFrame key={opened.key} opened={opened} onReopen={reopen} />
}
