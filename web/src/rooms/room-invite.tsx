import { Box, Button, Flex, Stack, Text } from '@chakra-ui/react'
import { useRef, useState } from 'react'
import { copyText } from '../files/copy-text.ts'
import { QrCode } from '../ui/qr-code.tsx'

/** The three ways into a room. `large` is for a projector, which has no use for a button. */
export function RoomInvite({ code, large }: { code: string; large?: boolean }) {
  const link = `${location.origin}/rooms/${code}`
  const shownLink = useRef<HTMLParagraphElement>(null)
  const [copied, setCopied] = useState<boolean>()

  async function copy() {
    if (shownLink.current) setCopied(await copyText(shownLink.current))
  }

  return (
    <Flex gap="4" align="center" justify="center" wrap="wrap" direction={large ? 'column' : 'row'}>
      <Box width={large ? 'min(100%, 42vh)' : '10.5rem'} flexShrink="0">
        <QrCode text={link} label={`QR code of the link to room ${code}`} />
      </Box>
      <Stack gap="1" align="center" textAlign="center" flex={large ? undefined : '1 1 11rem'}>
        <Text
          fontFamily="heading"
          fontWeight="bold"
          fontSize={large ? 'clamp(2.4rem, min(4.6vw, 12vh), 8rem)' : '2.4rem'}
          lineHeight="1.1"
          letterSpacing="0.1em"
          color="brand.text"
        >
          {code}
        </Text>
        <Text
          ref={shownLink}
          color="muted"
          fontSize={large ? 'clamp(1rem, 1.4vw, 2rem)' : 'sm'}
          overflowWrap="anywhere"
          userSelect="all"
        >
          {link.slice(0, -code.length)}
          <wbr />
          {code}
        </Text>
        {!large && (
          <>
            <Button variant="outline" size="sm" mt="1" onClick={() => void copy()}>
              Copy link
            </Button>
            <Text aria-live="polite" color="muted" fontSize="sm">
              {copied === true && 'Link copied.'}
              {copied === false && 'The link is selected. Copy it from there.'}
            </Text>
          </>
        )}
      </Stack>
    </Flex>
  )
}
