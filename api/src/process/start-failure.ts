/** Why the server cannot start, or a command cannot go on, in one line for whoever runs it. */
export class StartFailure extends Error {}
