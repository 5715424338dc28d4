import { chakra } from '@chakra-ui/react'
import type { ReactNode } from 'react'

/** A column of fields that the page handles itself. */
export function Form({ children, onSubmit }: { children: ReactNode; onSubmit: () => void }) {
  return (
    <chakra.form
      display="flex"
      flexDirection="column"
      gap="3"
      onSubmit={(event) => {
        event.preventDefault()
        onSubmit()
      }}
    >
      {children}
    </chakra.form>
  )
}
