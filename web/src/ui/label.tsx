import { chakra } from '@chakra-ui/react'

export const Label = chakra('label', {
  base: { fontFamily: 'heading', fontWeight: 'medium', color: 'muted' },
})
