import { Button, Flex, Input } from '@chakra-ui/react'
import { useId, useState } from 'react'
import { MOST_SIMULATED } from '#shared/games/lottery/simulate.ts'
import { Alert } from '../../../ui/alert.tsx'
import { Form } from '../../../ui/form.tsx'
import { formatNumber } from '../../../ui/format.ts'
import { Label } from '../../../ui/label.tsx'
import { readQuantity } from './read-quantity.ts'

interface RunFormProps {
  running: boolean
  onStart: (tickets: number) => void
  onStop: () => void
}

export function RunForm({ running, onStart, onStop }: RunFormProps) {
  const id = useId()
  const [typed, setTyped] = useState('1000')
  const [problem, setProblem] = useState<string | null>(null)

  function start() {
    const quantity = readQuantity(typed)
    if ('problem' in quantity) setProblem(quantity.problem)
    else onStart(quantity.tickets)
  }

  return (
    <Form gap="2" onSubmit={start}>
      <Label htmlFor={id}>Tickets (1 to {formatNumber(MOST_SIMULATED)})</Label>
      <Flex gap="2">
        <Input
          id={id}
          inputMode="numeric"
          autoComplete="off"
          value={typed}
          aria-invalid={problem !== null}
          aria-describedby={problem ? `${id}-problem` : undefined}
          onChange={({ currentTarget }) => {
            setTyped(currentTarget.value)
            setProblem(null)
          }}
        />
        <Button type="submit" px="3">
          Simulate
        </Button>
        <Button variant="outline" size="sm" disabled={!running} onClick={onStop}>
          Stop
        </Button>
      </Flex>
      {problem && <Alert id={`${id}-problem`}>{problem}</Alert>}
    </Form>
  )
}
