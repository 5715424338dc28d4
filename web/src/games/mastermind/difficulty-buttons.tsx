import { Button, Flex } from '@chakra-ui/react'
import type { Difficulty } from '#shared/engine/difficulty.ts'
import { DIFFICULTY_OPTIONS } from '../difficulty-labels.ts'

interface DifficultyButtonsProps {
  chosen: Difficulty
  onChoose: (difficulty: Difficulty) => void
}

export function DifficultyButtons({ chosen, onChoose }: DifficultyButtonsProps) {
  return (
    <Flex role="group" aria-label="Difficulty" flex="1" gap="1">
      {DIFFICULTY_OPTIONS.map(({ value, label }) => (
        <Button
          key={value}
          variant={value === chosen ? 'solid' : 'outline'}
          size="sm"
          flex="auto"
          px="1"
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          {label}
        </Button>
      ))}
    </Flex>
  )
}
