import type { ComponentProps, VNode } from "preact";
import type { RenderContext } from "../context.ts";
import { visitorOf } from "../visitor/device.ts";
import { FOR_FIELD } from "../visitor/protocol.ts";
import { randomToken } from "../visitor/tokens.ts";

/** Holds the page's token. */
export const ONCE_FIELD = "once";
/** In place of a visitor's name, in a form that acts for no player. */
export const ANYONE = "anyone";

interface Acting {
  /** For a form that does not act for a player: it switches players, or a secret in it says whose it is. */
  anyone?: boolean;
}

/**
 * A form that posts. It names the visitor whom the page was made for, which `readForm` checks, and carries the page's
 * own token, from which `postToken` makes the same id for each repeat of the post.
 */
export function PostForm({ anyone, children, ...attributes }: Acting & Omit<ComponentProps<"form">, "method">): VNode {
  return (
    <form method="post" {...attributes}>
      {children}
      <PostFields anyone={anyone} />
    </form>
  );
}

/** For a form that is not a `PostForm` and yet has a button that posts. */
export function PostFields({ anyone }: Acting, { c }: RenderContext): VNode {
  if (!c.get("pageToken")) c.set("pageToken", randomToken());
  return (
    <>
      <input type="hidden" name={FOR_FIELD} value={anyone ? ANYONE : visitorOf(c).name} />
      <input type="hidden" name={ONCE_FIELD} value={c.get("pageToken")} />
    </>
  );
}
