import { Box, Button, Flex, Heading } from '@chakra-ui/react'
import type { ReactNode } from 'react'
import { Icon } from '../ui/icon.tsx'

interface GameBarProps {
  title: string
  /** A few words under the title, such as the difficulty. */
  about: string
  name?: string
  onHelp: () => void
  /** Further buttons. */
  children?: ReactNode
}

export function GameBar({ title, about, name, onHelp, children }: GameBarProps) {
  return (
    <Flex align="center" minH="touch" flexShrink="0">
      <title>{`${title} · Pocket Arcade`}</title>
      <Box flex="1" minW="0">
        <Heading as="h1" fontSize="lg">
          {title}
        </Heading>
        {/* On a shared tablet, the name tells a child whose score this will be. */}
        <Box color="muted" fontSize="sm" lineHeight="1.2" truncate>
          {about}
          {name && ' · '}
          {name && <bdi>{name}</bdi>}
        </Box>
      </Box>
      <Button variant="ghost" size="sm" aria-label="How to play" onClick={onHelp}>
        <Icon name="help" />
      </Button>
      {children}
    </Flex>
  )
}
