// Keeps one stream open while the page has a `<Live>`. While the stream works, htmx's polling is held back.
import htmx from "htmx.org/dist/htmx.esm.js";
import type { HtmxEvent } from "htmx.org";
import { FOR_PARAMETER } from "../visitor/protocol.ts";

/** A stream that has said nothing by now is behind a proxy that buffers. */
const READY_MS = 4000;
const RETRY_MS = 1000;
const MAX_RETRY_MS = 60_000;

let source: EventSource | undefined;
let streamedPath: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let failures = 0;
/** The visitor's own requests that are under way. Their answers and pushed pages may cross. */
const sending = new Set<unknown>();
let heldBack: MessageEvent<string> | undefined;

const liveElement = (): HTMLElement | null => document.querySelector("[data-live]");

function disconnect(): void {
  source?.close();
  clearTimeout(timer);
  source = streamedPath = heldBack = undefined;
}

function follow(): void {
  const address = document.hidden ? undefined : liveElement()?.getAttribute("hx-get");
  const [path, query] = address?.split("?") ?? [];
  if (path === streamedPath) return;
  disconnect();
  if (!path) return;
  streamedPath = path;
  const owner = document.getElementById("visitor")!.dataset.name;
  source = new EventSource(`/live?path=${encodeURIComponent(path)}&${query}&${FOR_PARAMETER}=${owner}`);
  timer = setTimeout(retry, READY_MS);
  source.onerror = retry;
  source.onmessage = (message) => sending.size > 0 ? heldBack = message : show(message);
  source.addEventListener("end", () => source?.close());
  source.addEventListener("ready", () => {
    clearTimeout(timer);
    failures = 0;
  });
}

function retry(): void {
  source?.close();
  clearTimeout(timer);
  timer = setTimeout(reconnect, Math.min(RETRY_MS * 2 ** failures++, MAX_RETRY_MS));
}

/** A new stream starts from the revision on screen, so it brings whatever was missed. */
function reconnect(): void {
  disconnect();
  follow();
}

function show({ lastEventId, data }: MessageEvent<string>): void {
  const live = liveElement();
  if (!live || live.dataset.live === lastEventId) return;
  if (!data) return location.reload();
  const swap = live.getAttribute("hx-swap") ?? "innerHTML show:none";
  htmx.swap({ text: data, target: document.getElementById("main")!, sourceElement: live, swap });
}

document.addEventListener("htmx:config:request", (event) => {
  if ((event.target as Element).matches("[data-live]") && (document.hidden || failures === 0)) event.preventDefault();
});

document.addEventListener("htmx:before:request", (event) => {
  sending.add((event as HtmxEvent<"htmx:before:request">).detail.ctx);
});

document.addEventListener("htmx:finally:request", (event) => {
  sending.delete((event as HtmxEvent<"htmx:finally:request">).detail.ctx);
  if (!heldBack || sending.size > 0) return;
  // The pushed page and the response may have crossed. Reconnecting makes the server send the latest.
  if (heldBack.lastEventId !== liveElement()?.dataset.live) reconnect();
  heldBack = undefined;
});

document.addEventListener("htmx:after:swap", follow);
document.addEventListener("visibilitychange", follow);
addEventListener("online", reconnect);
addEventListener("pagehide", disconnect);
addEventListener("pageshow", follow);
follow();
