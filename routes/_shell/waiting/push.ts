// Pushes any page that calls `watch`. The page's own handler renders it each time, so who may see it is checked each time.
import { malformed } from "../body.ts";
import type { AppContext } from "../context.ts";
import { IDLE_MS, type Watch } from "../live.tsx";
import { visitorOf } from "../visitor/device.ts";
import { FOR_HEADER } from "../visitor/protocol.ts";
import { openStream, type Poll } from "./stream.ts";

/** The request headers that a page may depend on. */
const PASSED_HEADERS = ["cookie", "accept-language", "x-forwarded-for"];
const RETRY_MS = 2000;

export function pushPage(c: AppContext): Response {
  const path = c.req.query("path") ?? "";
  const url = URL.parse(path, c.req.url);
  if (url?.pathname !== path || path === c.req.path) throw malformed(c);
  const headers = new Headers({ "hx-request-type": "partial", [FOR_HEADER]: visitorOf(c).name });
  for (const name of PASSED_HEADERS) if (c.req.header(name)) headers.set(name, c.req.header(name)!);
  let { seen = "", since = `${c.env.now()}` } = c.req.query();

  return openStream(c, async (): Promise<Poll> => {
    url.search = `${new URLSearchParams({ seen, since })}`;
    let watch: Watch | undefined;
    const response = await c.env.dispatch(new Request(url, { headers }), (found) => watch = found);
    const data = await response.text();
    // A page that has failed is worth another try; one that is refused or has moved is the browser's to load.
    if (response.status >= 500) return { next: { keys: [], withinMs: RETRY_MS } };
    if (!response.ok) return { news: { id: "", data: "" } };
    const news = watch?.unchanged ? undefined : { id: seen = `${watch?.revision ?? "last"}`, data };
    if (!watch || watch.stopped) return { news };
    since = `${watch.since}`;
    const idleAt = Math.max(watch.since, watch.changedAt) + IDLE_MS;
    // A page that names no keys is polled on a timer.
    const dueAt = Math.min(idleAt, watch.changesAt ?? Infinity, watch.keys ? Infinity : c.env.now() + watch.pollMs);
    return { news, next: { keys: watch.keys ?? [], withinMs: dueAt - c.env.now(), isBusy: watch.isBusy } };
  });
}
