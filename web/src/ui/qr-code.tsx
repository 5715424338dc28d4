import { useMemo } from 'react'
import { encode } from 'uqr'

/** Dark on light in both themes, since not every scanner reads the reverse. It fills its box. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, path } = useMemo(() => draw(text), [text])
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} width="100%">
      <rect width={size} height={size} rx={2} fill="white" />
      <path d={path} fill="var(--piece-ink)" shapeRendering="crispEdges" />
    </svg>
  )
}

function draw(text: string) {
  const { size, data } = encode(text, { ecc: 'M', border: 4 })
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
  return { size, path: squares.join('') }
}
