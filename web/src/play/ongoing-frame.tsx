import { useState } from 'react'
import type { OngoingEntry, OngoingScreen } from '../games/game-entry.ts'
import type { Owner } from '../storage/save-game.ts'
import { Dialog } from '../ui/dialog.tsx'
import { GameBar } from './game-bar.tsx'

export interface OngoingGame {
  owner: Owner
  entry: OngoingEntry
  screen: OngoingScreen
}

/** The frame of a game that has no clock and no end. */
export function OngoingFrame({ owner, entry, screen }: OngoingGame) {
  const [helping, setHelping] = useState(false)
  return (
    <div className="play">
      <GameBar title={entry.title} about={entry.tagline} onHelp={() => setHelping(true)} />
      <screen.View owner={owner} />
      {helping && (
        <Dialog title="How to play" onClose={() => setHelping(false)}>
          <screen.Help />
        </Dialog>
      )}
    </div>
  )
}
