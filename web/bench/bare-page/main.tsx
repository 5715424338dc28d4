// The least that a React page can be, as the baseline for launch and for input.
import { useState } from 'react'
import { createRoot } from 'react-dom/client'

function BarePage() {
  const [name, setName] = useState('')
  const [presses, setPresses] = useState(0)
  return (
    <form onSubmit={(event) => event.preventDefault()}>
      <input aria-label="Name" value={name} onChange={(event) => setName(event.target.value)} />
      <button type="submit" onClick={() => setPresses(presses + 1)}>
        Pressed {presses} times
      </button>
    </form>
  )
}

const main = document.querySelector('main')
if (main) createRoot(main).render(<BarePage />)
