import { RequestFailed, type Failure } from '../../sync/api-client.ts'

const WITHOUT_SERVER: Record<Failure, string> = {
  unreachable: 'No connection to the server. This needs one, so try again when the wifi is back.',
  intercepted: 'Something other than the server answered. The wifi may need you to sign in.',
  busy: 'The server is busy. Try again in a moment.',
  refused: 'The server refused that.',
}

/** Why a host's request failed, in the server's words where it gave any. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof RequestFailed)) return `That did not work. ${String(error)}`
  return error.code ? error.message.replace(/\.?$/, '.') : WITHOUT_SERVER[error.failure]
}
