import { useId } from 'react'
import './switch.css'

interface SwitchProps {
  label: string
  on: boolean
  onChange: (on: boolean) => void
  /** What it does. */
  children?: string
}

export function Switch({ label, on, onChange, children }: SwitchProps) {
  const hintId = useId()
  return (
    <label className="switch">
      <span>
        {label} {children && <small id={hintId}>{children}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-label={label}
        aria-describedby={children && hintId}
        checked={on}
        aria-checked={on}
        onChange={() => onChange(!on)}
      />
    </label>
  )
}
