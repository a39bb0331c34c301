import { type ComponentProps, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { AppContext } from "../context.ts";
import { currentPlayerId, publicName } from "../player.ts";
import { randomToken } from "../visitor/tokens.ts";

/** The names of the fields that `PostForm` adds. */
export const OWNER_FIELD = "for";
export const ONCE_FIELD = "once";
/** The owner of a page that was made before the device had a player. */
export const NEWCOMER = "new";

/** The request that the page is being rendered for. */
export const PageRequest = createContext<AppContext | undefined>(undefined);

interface Acting {
  /** For a form that does not act for a player: it switches players, or a secret in it says whose it is. */
  anyone?: boolean;
}

/**
 * A form that posts. It names the player whom the page was made for, which `readForm` checks, and carries the page's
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
export function PostFields({ anyone }: Acting): VNode {
  const c = useContext(PageRequest)!;
  if (!c.get("pageToken")) c.set("pageToken", randomToken());
  return (
    <>
      {!anyone && <input type="hidden" name={OWNER_FIELD} value={publicName(currentPlayerId(c)) || NEWCOMER} />}
      <input type="hidden" name={ONCE_FIELD} value={c.get("pageToken")} />
    </>
  );
}
