import { Button, Flex, Stack, Text } from '@chakra-ui/react'
import { useCallback, useState } from 'react'
import type { PlayerRow } from '#shared/protocol/operator.ts'
import { useAction } from '../state/use-action.ts'
import { describeFailure } from '../sync/describe-failure.ts'
import { Alert } from '../ui/alert.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Pager } from '../ui/pager.tsx'
import { DrawCard } from './draw-card.tsx'
import { Figures } from './figures.tsx'
import type { DashboardSource } from './source.ts'
import { useAnswer } from './use-answer.ts'
import { OPERATOR_WORDING } from './wording.ts'

const DRAWS_PER_PAGE = 5

interface PlayerDialogProps {
  source: DashboardSource
  player: PlayerRow
  onChanged: () => void
  onClose: () => void
}

export function PlayerDialog({ source, player, onChanged, onClose }: PlayerDialogProps) {
  const { id, name } = player
  const [trail, setTrail] = useState<string[]>([])
  const after = trail.at(-1)
  const { value, problem, loading } = useAnswer(
    useCallback(() => source.draws(id, { after, limit: DRAWS_PER_PAGE }), [source, id, after]),
    0,
  )

  return (
    <Dialog title={name} onClose={onClose}>
      {/* Namesakes can fall on different pages, and hiding the wrong one is easy. */}
      <Text color="muted" fontSize="sm">
        Player #{player.id.slice(0, 4)}
      </Text>
      <Figures of={player} />
      {source.setHidden && (
        <HideName player={player} setHidden={source.setHidden} onChanged={onChanged} />
      )}
      {problem && <Alert>{problem}</Alert>}
      {/* Above the draws, so that each page is read from its top. */}
      <Pager trail={trail} next={value?.next} loading={loading} onChange={setTrail} />
      {value?.draws.length === 0 && <Text color="muted">No draws yet.</Text>}
      <Stack as="ol" gap="2" aria-label="Draws" aria-busy={loading}>
        {value?.draws.map((draw) => (
          <DrawCard key={draw.id} recording={draw} />
        ))}
      </Stack>
    </Dialog>
  )
}

type HideNameProps = Pick<PlayerDialogProps, 'player' | 'onChanged'> &
  Required<Pick<DashboardSource, 'setHidden'>>

function HideName({ player: { id, hidden }, setHidden, onChanged }: HideNameProps) {
  const { run, problem } = useAction((error) => describeFailure(error, OPERATOR_WORDING))
  return (
    <>
      <Flex align="center" justify="space-between" gap="2">
        <Text color="muted" fontSize="sm" aria-live="polite">
          {hidden ? 'Hidden from the world boards.' : 'Shown on the world boards.'}
        </Text>
        <Button
          variant="outline"
          size="sm"
          onClick={() => run(() => setHidden(id, !hidden).then(onChanged))}
        >
          {hidden ? 'Restore name' : 'Hide name'}
        </Button>
      </Flex>
      {problem && <Alert>{problem}</Alert>}
    </>
  )
}
