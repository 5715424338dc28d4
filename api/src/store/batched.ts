interface Call<Input, Output> {
  input: Input
  resolve: (output: Output) => void
  reject: (error: unknown) => void
}

/** Keeps one trip short, and what it sends far below MongoDB's limit on a document. */
export const MOST_CALLS = 256

/**
 * Lets calls that arrive together share one round trip, and so one flush to disk. A call never joins
 * work that has begun, so it sees every write that ended before it. Unless `isOutage` says that a
 * failure is nobody's fault, each call is then tried alone, so that a bad one fails only itself.
 * `work` gives one output for each input, and must be safe to repeat.
 */
export function batched<Input, Output>(
  work: (inputs: Input[]) => Promise<Output[]>,
  isOutage: (error: unknown) => boolean,
): (input: Input) => Promise<Output> {
  const waiting: Call<Input, Output>[] = []
  let busy = false

  async function answer(calls: Call<Input, Output>[]): Promise<void> {
    try {
      const outputs = await work(calls.map(({ input }) => input))
      for (const [i, output] of outputs.entries()) calls[i]?.resolve(output)
    } catch (error) {
      if (calls.length === 1 || isOutage(error)) for (const call of calls) call.reject(error)
      else await Promise.all(calls.map((call) => answer([call])))
    }
  }

  function answerSoon() {
    busy = waiting.length > 0
    if (!busy) return
    // By then, every request that the event loop has in hand has had the chance to join.
    setImmediate(() => {
      const trips: Promise<void>[] = []
      // All at once: a queue that moved one trip at a time would grow without end in an outage.
      while (waiting.length > 0) trips.push(answer(waiting.splice(0, MOST_CALLS)))
      void Promise.all(trips).then(answerSoon)
    })
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject })
      if (!busy) answerSoon()
    })
}
