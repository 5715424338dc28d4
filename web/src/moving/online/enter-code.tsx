import { Button, Flex, Text } from '@chakra-ui/react'
import { useId, useRef, useState } from 'react'
import { Illegal } from '#shared/engine/rules.ts'
import { TRANSFER_CODE_LENGTH } from '#shared/protocol/moving.ts'
import { parseCode } from '#shared/rooms/code.ts'
import { api, deviceNotes } from '../../app/services.ts'
import { useUpdateHold } from '../../pwa/use-update-hold.ts'
import { useAction } from '../../state/use-action.ts'
import { Alert } from '../../ui/alert.tsx'
import { CodeInput } from '../../ui/code-input.tsx'
import { Form } from '../../ui/form.tsx'
import { Label } from '../../ui/label.tsx'
import { useAdoptPlayer } from '../use-adopt-player.tsx'
import { describeArrival } from './describe.ts'
import { createClaimant } from './requests.ts'
import { useFragment } from './use-fragment.ts'

const claimant = createClaimant(api, deviceNotes)

export function EnterCode() {
  const id = useId()
  const button = useRef<HTMLButtonElement>(null)
  const [typed, setTyped] = useState('')
  const [news, setNews] = useState<string>()
  const { run, busy, problem, setProblem } = useAction()
  const { adopt, dialog } = useAdoptPlayer()
  useUpdateHold(typed !== '')

  // A link only fills the field in, so that neither a preview nor a stray visit spends the code.
  useFragment('code', (code) => {
    setTyped(code)
    button.current?.focus()
  })

  function submit() {
    setNews(undefined)
    const code = parseCode(typed.replace(/^.*#code=/, ''), TRANSFER_CODE_LENGTH)
    if (code instanceof Illegal) return setProblem(code.reason)
    run(async () => {
      const player = await adopt(await claimant.claim(code))
      if (!player) return
      claimant.settle()
      setTyped('')
      setNews(describeArrival(player.name))
    })
  }

  return (
    <>
      <Form gap="2" onSubmit={submit}>
        <Label htmlFor={id}>Code from another device</Label>
        <Flex gap="2">
          <CodeInput
            id={id}
            value={typed}
            onChange={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <Button ref={button} type="submit" variant="outline" aria-disabled={busy}>
            Use code
          </Button>
        </Flex>
        {problem && <Alert>{problem}</Alert>}
        <Text aria-live="polite" overflowWrap="anywhere" _empty={{ srOnly: true }}>
          {news}
        </Text>
      </Form>
      {dialog}
    </>
  )
}
