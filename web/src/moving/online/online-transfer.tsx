import { Stack } from '@chakra-ui/react'
import type { Player } from '../../storage/database.ts'
import { EnterCode } from './enter-code.tsx'
import { GithubSignIn } from './github-sign-in.tsx'
import { SendCode } from './send-code.tsx'

/** The ways to move that go through the server. With no player, one can only arrive. */
export function OnlineTransfer({ player }: { player?: Player }) {
  return (
    <Stack gap="3">
      {player && <SendCode key={player.id} player={player} />}
      <EnterCode />
      <GithubSignIn player={player} />
    </Stack>
  )
}
