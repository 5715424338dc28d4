import type { ReactNode } from 'react'
import { useAction } from '../../operator/use-action.ts'
import { Alert } from '../../ui/alert.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { describeFailure } from './describe-failure.ts'

interface ConfirmDialogProps {
  title: string
  label: string
  /** Without one, there is nothing to confirm yet. */
  action?: () => Promise<void>
  onClose: () => void
  children: ReactNode
}

/** Asks before an action, and closes once it has worked. If it fails, the dialog says why. */
export function ConfirmDialog({ title, label, action, onClose, children }: ConfirmDialogProps) {
  const { run, busy, problem } = useAction(describeFailure)
  const confirm = action && {
    label: busy ? 'Working…' : label,
    action: () => run(() => action().then(onClose)),
  }
  return (
    <Dialog title={title} dismiss="Cancel" confirm={confirm} onClose={onClose}>
      {children}
      {problem && <Alert>{problem}</Alert>}
    </Dialog>
  )
}
