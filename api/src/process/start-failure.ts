/** Why the server cannot start, in one line for whoever runs it. */
export class StartFailure extends Error {}
