// A double tap, or a retry after a lost answer, sends one form twice. Both make the same ids, so they store one thing.
import { Buffer } from "node:buffer";
import type { AppContext } from "../context.ts";
import { deriveToken, hashToken, isToken, randomToken } from "../visitor/tokens.ts";
import { ONCE_FIELD } from "./post_form.tsx";

/** For this long, the same form sent again counts as a repeat, and gets what the first post made. */
export const REPEAT_MS = 60_000;

/** Remembers which form this is: its page's token, and what was typed into it. */
export function notePost(c: AppContext, form: FormData): void {
  const token = form.get(ONCE_FIELD);
  if (typeof token === "string" && isToken(token)) c.set("post", { token, form });
}

/**
 * An id for what this post makes: the same for each repeat, and another once anything in the form differs.
 * It is random for a form with no token. Call it after `readForm`.
 */
export function postToken(c: AppContext, purpose: string = "", length?: number): string {
  const post = c.get("post");
  return post ? deriveToken([purpose, c.req.path, JSON.stringify([...post.form])], length) : randomToken(length);
}

/** A seed for what this post draws, the same for each repeat. */
export function postSeed(c: AppContext, purpose: string = "seed"): number {
  return Buffer.from(hashToken(postToken(c, purpose)), "base64url").readUInt32BE();
}

/**
 * Makes one thing for a post and its repeats. `make` stores it under the given id, or gives the one that a repeat
 * stored. It gives undefined if what is there is finished or old, as after Back, and is then offered another id.
 */
export async function makeOnce<T>(
  c: AppContext,
  make: (id: string) => Promise<T | undefined>,
  length?: number,
): Promise<T> {
  for (let round = 0;; round++) {
    const made = await make(postToken(c, `${round}`, length));
    if (made !== undefined) return made;
  }
}
