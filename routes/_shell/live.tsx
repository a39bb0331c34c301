import { getCookie } from "hono/cookie";
import type { VNode } from "preact";
import type { Locale } from "../_locales/locale.ts";
import { type AppContext, wantsFragment } from "./context.ts";
import { PostForm } from "./forms/post_form.tsx";
import type { PageOptions } from "./page.tsx";
import type { StoredKey } from "./waiting/stream.ts";

// A page that waits for someone else is pushed to over one stream. Where a stream cannot get through, htmx polls,
// and without JavaScript the page reloads. Waiting keeps a server awake, so it stops when nothing happens.

export const IDLE_MS = 10 * 60_000;
export const LIVE_PATH = "/live";
/** Remembers "Stop refreshing" until it is undone. */
export const STILL_COOKIE = "still";

interface Subject {
  /** The page's own address, with no query. */
  path: string;
  /** Changes whenever the page would. */
  revision: number | string;
  /** When the page last changed. If left out, the idle timeout restarts whenever the browser has an older revision. */
  changedAt?: number;
  /** The stored keys whose writes may change the page. */
  keys?: readonly StoredKey[];
  /** When the page will change by itself, as at a deadline. */
  changesAt?: number;
  /** A whole class writes to it, so it is pushed less often. */
  isBusy?: boolean;
  /** How often htmx polls while it has no stream. */
  pollMs: number;
  /** How often a browser without JavaScript reloads; never, if left out. */
  refreshSeconds?: number;
}

export interface Watch extends Subject {
  changedAt: number;
  /** The browser has this revision already: answer 204. */
  unchanged: boolean;
  /** Why the page no longer updates itself. */
  stopped: "idle" | "asked" | undefined;
  /** When the visitor began to wait. */
  since: number;
  /** For the page's options. */
  refresh: PageOptions["refresh"];
}

/** Works out how a page that waits for someone else should go on waiting. Render the result with `<Live>`. */
export function watch(c: AppContext, subject: Subject): Watch {
  const { path, revision, changedAt = 0, refreshSeconds: seconds } = subject;
  const now = c.env.now();
  const isSeen = c.req.query("seen") === `${revision}`;
  const since = isSeen || subject.changedAt !== undefined ? Math.min(Number(c.req.query("since")) || now, now) : now;
  const idle = now - Math.max(since, changedAt) >= IDLE_MS;
  const stopped = c.req.query("still") || getCookie(c, STILL_COOKIE) ? "asked" : idle ? "idle" : undefined;
  const found = {
    ...subject,
    changedAt,
    since,
    stopped,
    unchanged: !stopped && wantsFragment(c) && isSeen,
    refresh: stopped || !seconds ? undefined : { seconds, path: `${path}?since=${since}` },
  } as const;
  c.env.onWatch?.(found);
  return found;
}

/** `swap` is how a new version takes the page's place. "innerMorph" keeps what is being typed. */
export function Live({ watch, locale, swap }: { watch: Watch; locale: Locale; swap?: string }): VNode {
  const { path, revision, since, stopped, pollMs, refresh } = watch;
  const { live } = locale.words.shell;
  const check = (
    <form action={path}>
      <button type="submit" id="live-check">{live.check}</button>
    </form>
  );
  const toggle = (
    <PostForm action={LIVE_PATH}>
      <input type="hidden" name="path" value={path} />
      <button type="submit" class="quiet" name="still" value={stopped ? "no" : "yes"}>
        {stopped ? live.resume : live.stop}
      </button>
    </PostForm>
  );
  if (stopped) {
    return (
      <div class="live row">
        <p class="hint" data-announce>{live[stopped]}</p>
        {check}
        {stopped === "asked" && toggle}
      </div>
    );
  }
  return (
    <div
      id="live"
      class="live row needs-no-script"
      data-live={revision}
      hx-get={`${path}?${new URLSearchParams({ seen: `${revision}`, since: `${since}` })}`}
      hx-trigger={`every ${pollMs}ms`}
      hx-sync="drop"
      hx-swap={swap && `${swap} show:none`}
    >
      {refresh && check}
      {refresh && toggle}
    </div>
  );
}
