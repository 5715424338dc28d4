import type { KnownRoom } from '../../storage/database.ts'
import { formatRecoveryCode } from './recovery-code.ts'
import { Section } from './section.tsx'

export function HostPanel({ room: { code, hostKey } }: { room: KnownRoom }) {
  if (!hostKey) return null
  return (
    <Section title="Hosting">
      <p className="host-recovery-code">{formatRecoveryCode({ code, hostKey })}</p>
    </Section>
  )
}
