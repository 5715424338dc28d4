import { Button, Heading, Text } from '@chakra-ui/react'
import { Component, type ReactNode } from 'react'
import { Page } from '../ui/page.tsx'

/** Stands in for a screen that failed, most often because its script could not be loaded. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError() {
    return { failed: true }
  }

  override render() {
    if (!this.state.failed) return this.props.children
    return (
      <Page>
        <Heading as="h1">This screen could not be shown</Heading>
        <Text>
          Your games are safe. Pocket Arcade may have been updated, or may need a connection to
          finish loading.
        </Text>
        <Button alignSelf="flex-start" onClick={() => location.reload()}>
          Reload
        </Button>
      </Page>
    )
  }
}
