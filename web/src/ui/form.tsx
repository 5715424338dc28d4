import { chakra } from '@chakra-ui/react'
import type { ReactNode } from 'react'

interface FormProps {
  children: ReactNode
  gap?: string
  onSubmit: () => void
}

/** A column of fields that the page handles itself. */
export function Form({ children, gap = '3', onSubmit }: FormProps) {
  return (
    <chakra.form
      display="flex"
      flexDirection="column"
      gap={gap}
      onSubmit={(event) => {
        event.preventDefault()
        onSubmit()
      }}
    >
      {children}
    </chakra.form>
  )
}
