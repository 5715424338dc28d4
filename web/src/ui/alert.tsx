import { chakra } from '@chakra-ui/react'

/** A warning, which screen readers speak as it appears. */
export const Alert = chakra(
  'p',
  {
    base: {
      px: '3',
      py: '1.5',
      bg: 'bad.soft',
      color: 'bad',
      borderRadius: 'sm',
      fontSize: 'sm',
      fontWeight: 'medium',
      animation: 'rise 160ms ease-out',
    },
  },
  { defaultProps: { role: 'alert' } },
)
