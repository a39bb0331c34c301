import type { ContentfulStatusCode } from "hono/utils/http-status";

/** Thrown to turn a request down. The message is for the visitor, in their language, and names the cause. */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(readonly status: ContentfulStatusCode, message: string, readonly retryAfterSeconds?: number) {
    super(message);
  }
}
