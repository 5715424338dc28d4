import { Stack } from '@chakra-ui/react'
import type { ReactNode } from 'react'

const ON_ITS_SIDE = { '@media (max-height: 450px) and (orientation: landscape)': { gap: '2' } }

/** The column in which every screen but a game is laid out. */
export function Page({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <Stack
      gap="4"
      width="full"
      maxW="column"
      mx="auto"
      px="4"
      pt={{ base: '2', md: '6' }}
      pb="5"
      css={ON_ITS_SIDE}
    >
      {title && <title>{`${title} · Pocket Arcade`}</title>}
      {children}
    </Stack>
  )
}
