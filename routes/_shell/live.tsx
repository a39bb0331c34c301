import type { VNode } from "preact";
import type { Locale } from "../_locales/locale.ts";
import { type AppContext, wantsFragment } from "./context.ts";
import type { PageOptions } from "./page.tsx";

// A waiting page asks again and again, and does not hold a stream open: any instance can then answer, and a restart
// loses nothing. Asking keeps an instance awake, so it stops when nothing happens or nobody is looking.

export const IDLE_MS = 10 * 60_000;

interface Subject {
  /** The page's own address, with no query. */
  path: string;
  /** Changes whenever the page would. */
  revision: number | string;
  changedAt: number;
  /** How often htmx asks, and how often a browser without JavaScript reloads. */
  pollMs: number;
  refreshSeconds: number;
}

export interface Watch extends Subject {
  /** htmx has this revision already: answer 204. */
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
  const now = c.env.now();
  const since = Math.min(Number(c.req.query("since")) || now, now);
  const idle = now - Math.max(since, subject.changedAt) >= IDLE_MS;
  const stopped = c.req.query("still") ? "asked" : idle ? "idle" : undefined;
  return {
    ...subject,
    since,
    stopped,
    unchanged: !stopped && wantsFragment(c) && c.req.query("seen") === `${subject.revision}`,
    refresh: stopped ? undefined : { seconds: subject.refreshSeconds, path: `${subject.path}?since=${since}` },
  };
}

export function Live({ watch, locale }: { watch: Watch; locale: Locale }): VNode {
  const { path, revision, since, stopped, pollMs } = watch;
  const { live } = locale.words.shell;
  const check = (
    <form action={path}>
      {stopped === "asked" && <input type="hidden" name="still" value="1" />}
      <button type="submit" id="live-check">{live.check}</button>
    </form>
  );
  if (stopped) {
    return (
      <div class="live row">
        <p class="hint" data-announce>{live[stopped]}</p>
        {check}
        {stopped === "asked" && <a href={path}>{live.resume}</a>}
      </div>
    );
  }
  const poll = `${path}?${new URLSearchParams({ seen: `${revision}`, since: `${since}` })}`;
  return (
    <div class="live row needs-no-script" data-live hx-get={poll} hx-trigger={`every ${pollMs}ms`} hx-sync="drop">
      {check}
      <a href={`${path}?still=1`}>{live.stop}</a>
    </div>
  );
}
