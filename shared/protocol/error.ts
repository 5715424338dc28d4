import * as v from 'valibot'

/** The body of every 4xx and 5xx answer under `/api`. */
export const ErrorReplySchema = v.object({
  error: v.object({
    /** For programs, such as `wrong-key`. */
    code: v.string(),
    /** For people. It names the cause. */
    message: v.string(),
  }),
})

export type ErrorReply = v.InferOutput<typeof ErrorReplySchema>
