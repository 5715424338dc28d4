import { Button, Flex, Input, Stack } from '@chakra-ui/react'
import { useId, type Ref } from 'react'
import type { Player } from '../storage/database.ts'
import { findByName } from '../storage/players.ts'
import { Alert } from '../ui/alert.tsx'
import { Label } from '../ui/label.tsx'

interface NameFieldProps {
  ref: Ref<HTMLInputElement>
  name: string
  problem: string | null
  players: Player[]
  onName: (name: string) => void
}

/** The name to play under, with the device's players one tap away. */
export function NameField({ ref, name, problem, players, onName }: NameFieldProps) {
  const id = useId()
  const chosen = findByName(players, name)
  const hasChoice = players.some((player) => player !== chosen)

  return (
    <Stack gap="1">
      <Label htmlFor={id}>Name</Label>
      <Input
        ref={ref}
        id={id}
        value={name}
        dir="auto"
        autoComplete="off"
        autoCapitalize="words"
        spellCheck={false}
        enterKeyHint="go"
        aria-invalid={problem !== null}
        aria-describedby={problem ? `${id}-problem` : undefined}
        onChange={(event) => onName(event.target.value)}
      />
      {problem && <Alert id={`${id}-problem`}>{problem}</Alert>}
      {hasChoice && (
        <Flex role="group" aria-label="On this device" gap="2" p="1" mx="-1" overflowX="auto">
          {players.map((player) => (
            <Button
              key={player.id}
              variant="outline"
              size="sm"
              aria-pressed={player === chosen}
              onClick={() => onName(player.name)}
            >
              <bdi>{player.name}</bdi>
            </Button>
          ))}
        </Flex>
      )}
    </Stack>
  )
}
