import { chakra } from '@chakra-ui/react'

export const Card = chakra('div', {
  base: { p: '3', bg: 'card', border: '2px solid var(--line)', borderRadius: 'lg' },
})
