import { Button, chakra, Flex, Heading, Stack, type ButtonProps } from '@chakra-ui/react'
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react'

interface DialogProps {
  title: string
  children: ReactNode
  onClose: () => void
  /** The label of the button that only closes it. */
  dismiss?: string
  /** Hides the page behind it altogether. */
  opaque?: boolean
  /** The answers are among its children, so the button that closes it must not stand out. */
  quiet?: boolean
  confirm?: { label: string; action: () => void; css?: ButtonProps['css'] }
}

/** A modal that is open for as long as it is rendered. The browser traps and restores focus. */
export function Dialog({
  title,
  children,
  onClose,
  dismiss = 'Close',
  opaque,
  quiet,
  confirm,
}: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null)
  const titleId = useId()

  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    return () => dialog?.close()
  }, [])

  return (
    <chakra.dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={onClose}
      m="auto"
      p="5"
      width="min(100% - 2rem, 28rem)"
      bg="card"
      color="ink"
      borderRadius="lg"
      animation="rise 160ms ease-out"
      _backdrop={{ bg: `rgb(15 13 34 / ${opaque ? 1 : 0.7})` }}
    >
      <Stack gap="3">
        {/* Focus starts here, so that a long dialog opens at its top. */}
        <Heading id={titleId} tabIndex={-1} overflowWrap="anywhere">
          {title}
        </Heading>
        {children}
        {/* In a dialog that scrolls, the way out stays in view. */}
        <Flex
          position="sticky"
          bottom="-5"
          mb="-5"
          pt="2"
          pb="4"
          bg="card"
          gap="3"
          justify="flex-end"
          wrap="wrap"
        >
          <Button variant={quiet ? 'ghost' : confirm ? 'outline' : 'solid'} onClick={onClose}>
            {dismiss}
          </Button>
          {confirm && (
            <Button css={confirm.css} onClick={confirm.action}>
              {confirm.label}
            </Button>
          )}
        </Flex>
      </Stack>
    </chakra.dialog>
  )
}
