import { Button, Stack, Text } from '@chakra-ui/react'
import { useId, useState, type SyntheticEvent } from 'react'
import { useLocation } from 'wouter'
import { Illegal } from '#shared/engine/rules.ts'
import { api, db } from '../../app/services.ts'
import { useAction } from '../../operator/use-action.ts'
import { RequestFailed } from '../../sync/api-client.ts'
import { Alert } from '../../ui/alert.tsx'
import { CodeInput } from '../../ui/code-input.tsx'
import { Label } from '../../ui/label.tsx'
import { describeFailure } from './describe-failure.ts'
import { recoverHosting } from './hosting.ts'
import { parseRecoveryCode } from './recovery-code.ts'
import { Section } from './section.tsx'

function describeRecoveryFailure(error: unknown): string {
  const code = error instanceof RequestFailed && error.code
  return code === 'not-host' || code === 'unknown-room'
    ? 'That recovery code is wrong. Check each character.'
    : describeFailure(error)
}

export function RecoverHosting() {
  const id = useId()
  const [, navigate] = useLocation()
  const [typed, setTyped] = useState('')
  const { run, busy, problem, setProblem } = useAction(describeRecoveryFailure)

  function submit(event: SyntheticEvent) {
    event.preventDefault()
    const recovery = parseRecoveryCode(typed)
    if (recovery instanceof Illegal) return setProblem(recovery.reason)
    run(async () => {
      await recoverHosting(db, api, recovery, Date.now)
      navigate(`/rooms/${recovery.code}`)
    })
  }

  return (
    <Section title="Host a room from this device">
      <Stack as="form" gap="2" onSubmit={submit}>
        <Label htmlFor={id}>Recovery code</Label>
        <CodeInput
          id={id}
          value={typed}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Text color="muted" fontSize="sm">
          A device that hosts the room shows it under “Hosting”.
        </Text>
        {problem && <Alert>{problem}</Alert>}
        <Button type="submit" variant="outline" aria-disabled={busy}>
          Recover hosting
        </Button>
      </Stack>
    </Section>
  )
}
