const COLOURS = ['sun', 'coral', 'mint', 'sky', 'lilac']

/** Multiples of numbers that share no factor with 100 scatter the pieces well enough. */
const PIECES = Array.from({ length: 28 }, (_, i) => ({
  left: `${(i * 37) % 100}%`,
  background: `var(--${COLOURS[i % COLOURS.length]})`,
  animationDelay: `${(i * 53) % 400}ms`,
  animationDuration: `${1100 + ((i * 171) % 700)}ms`,
}))

export function Confetti() {
  return (
    <div className="confetti" aria-hidden>
      {PIECES.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  )
}
