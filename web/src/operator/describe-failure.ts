import { RequestFailed, type Failure } from '../sync/api-client.ts'

const BY_CODE: Partial<Record<string, string>> = {
  'wrong-token': 'That is not this server’s operator token.',
  'too-many-requests': 'Too many tries. Wait a minute, then try again.',
  'dashboard-off': 'This server’s dashboard is off. Start the server with OPERATOR_TOKEN set.',
}

const BY_FAILURE: Partial<Record<Failure, string>> = {
  unreachable: 'No connection to the server. This device’s players can be seen offline.',
  intercepted: 'Something other than the server answered. The wifi may need you to sign in.',
  busy: 'The server is busy. Try again in a moment.',
}

export function describeFailure(error: unknown): string {
  if (!(error instanceof RequestFailed)) return `That did not work. ${String(error)}`
  return BY_CODE[error.code ?? ''] ?? BY_FAILURE[error.failure] ?? error.message
}
