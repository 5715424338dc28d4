export interface Feedback {
  /** Digits that guess and code share, repeats matched one for one, wherever they stand. */
  numbers: number
  /** Those of them that stand in the right place. */
  locations: number
}

export function feedback(code: string, guess: string): Feedback {
  const unmatched = code.split('')
  let locations = 0
  for (const [place, digit] of guess.split('').entries()) {
    if (code[place] === digit) locations++
    const match = unmatched.indexOf(digit)
    if (match >= 0) unmatched.splice(match, 1)
  }
  return { numbers: code.length - unmatched.length, locations }
}
