import { gzipSync, type ZlibOptions } from "node:zlib";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Bytes } from "../../engines/realtime/compression.ts";
import { acceptsEncoding } from "./assets.ts";
import { type AppContext, type RenderContext, wantsFragment } from "./context.ts";
import { Layout, VisitorMarker } from "./frame/layout.tsx";
import { secureResponses } from "./guards/security.ts";
import type { GameId } from "./settings.ts";
import { sendTag, visitorOf } from "./visitor/device.ts";
import { nameRequests } from "./visitor/naming.ts";

export interface PageOptions {
  /** For a page that is seldom asked for and near its size budget: it is compressed well rather than fast. */
  compressWell?: boolean;
  title: string;
  /** What a link preview says under the title. */
  description?: string;
  status?: ContentfulStatusCode;
  /** Whose accent colour the page takes. */
  accent?: GameId;
  /** Names of sheets in `static/styles/`, beyond `base`. */
  styles?: readonly string[];
  /** Paths of `*.client.ts` entries, without that ending. */
  scripts?: readonly string[];
  /** Loads htmx. A link or form with `hx-boost="true"` then swaps only `<main>`, and keeps these styles and scripts. */
  htmx?: boolean;
  /**
   * A `page` scrolls and has a footer. A `game` fills the window, and its `<main>` is a flex column of the height left.
   * A `lesson` is a page that links to nothing else on the site.
   */
  layout?: "page" | "game" | "lesson";
  /**
   * The id of a form that holds work which is stored nowhere. A change of language posts it to `path`, to keep it.
   * Short forms do without: `typed.client.ts` carries their fields over.
   */
  unsaved?: { form: string; path: string };
  /** The field that Enter adds to that form, if it needs one. */
  onEnter?: { name: string; value: string };
  /** Without JavaScript, the browser loads `path` after this many seconds. */
  refresh?: { seconds: number; path: string };
}

// Back and Duplicate Tab would show a cached fragment if a page did not vary by the kind of request.
const PAGE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "cache-control": "private, no-cache",
  vary: "HX-Request-Type, Accept-Encoding, Accept-Language, Cookie",
};
/** The fastest level, since every response is compressed anew. Deno's own choice, Brotli, costs more than rendering. */
const GZIP_OPTIONS = { level: 1, memLevel: 4, windowBits: 13, chunkSize: 8192 };
/** That small window misses the repeats of a long page, such as ten protractors, which then weighs six times as much. */
const LONG_PAGE = { length: 32_000, options: { level: 3 } };
/** Less than this fits one packet as it is. */
const MIN_COMPRESSED_LENGTH = 1000;

const encoder = new TextEncoder();
const sendPlain = sender(PAGE_HEADERS);
const sendCompressed = sender({ ...PAGE_HEADERS, "content-encoding": "gzip" });

/** Answers with a whole page or, when htmx asks, with just the content of its `<main>`. */
export function page(c: AppContext, options: PageOptions, content: ComponentChildren): Response {
  const { status = 200, title } = options;
  sendTag(c);
  if (wantsFragment(c)) {
    // This also tells `htmx.client.ts` that the answer is a form with its errors, to be shown, and not a failure.
    if (status >= 400) c.header("hx-push-url", "false");
    const marker = <VisitorMarker key="visitor" c={c} options={options} isUpdate />;
    return fragment(c, [<title key="title">{title} · Recess</title>, content, marker], status);
  }
  const { player, name } = visitorOf(c);
  const text = `<!doctype html>${render(c, <Layout c={c} options={options}>{content}</Layout>)}`;
  return html(c, player ? nameRequests(text, name) : text, status, options.compressWell);
}

/** Answers with a piece of HTML, for an element that names its own `hx-target`. */
export function fragment(c: AppContext, content: ComponentChildren, status: ContentfulStatusCode = 200): Response {
  return html(c, render(c, content), status);
}

function render(c: AppContext, content: ComponentChildren): string {
  return renderToString(<>{content}</>, { c } satisfies RenderContext);
}

function html(c: AppContext, text: string, status: ContentfulStatusCode, compressWell?: boolean): Response {
  const quick = text.length > LONG_PAGE.length ? LONG_PAGE.options : GZIP_OPTIONS;
  const bytes = compress(c, text, compressWell ? {} : quick);
  return bytes ? sendCompressed(c, bytes, status) : sendPlain(c, text, status);
}

/** Undefined if the text is to be sent as it is. */
function compress(c: AppContext, text: string, options: ZlibOptions): Bytes | undefined {
  const accepted = c.req.header("accept-encoding");
  if (text.length < MIN_COMPRESSED_LENGTH || !accepted) return undefined;
  return acceptsEncoding(accepted, "gzip") ? gzipSync(encoder.encode(text), options) as Bytes : undefined;
}

function sender(
  headers: Record<string, string>,
): (c: AppContext, body: string | Bytes, status: ContentfulStatusCode) => Response {
  const asItIs = secureResponses(headers);
  // Merging headers costs a fifth of a small page's time, so it is done only if the handler has set some.
  return (c, body, status) => status === 200 && !hasOwnHeaders(c) ? asItIs(body) : c.body(body, status, headers);
}

function hasOwnHeaders(c: AppContext): boolean {
  let found = false;
  c.newResponse(null).headers.forEach(() => found = true);
  return found;
}

/** For a posted page that is the same for everyone. Back would find it gone once the next step has set a cookie. */
export function cachedForBack(response: Response): Response {
  response.headers.set("vary", PAGE_HEADERS.vary.replace(", Cookie", ""));
  return response;
}

/** Keeps a page out of the browser's caches, so that Back shows no stopped clock, stale save or other child's secret. */
export function uncached(response: Response): Response {
  response.headers.set("cache-control", "no-store");
  return response;
}

/**
 * Answers with a file to save. The name is the site's own, in ASCII: never a visitor's text.
 * A large file comes in parts, and each is asked for only when the visitor has taken the last.
 */
export function download(c: AppContext, name: string, type: string, content: string | AsyncIterable<string>): Response {
  const gzip = acceptsEncoding(c.req.header("accept-encoding") ?? "", "gzip");
  const bytes = ReadableStream.from(typeof content === "string" ? [content] : content).pipeThrough(
    new TextEncoderStream(),
  );
  return c.body(gzip ? bytes.pipeThrough(new CompressionStream("gzip")) : bytes, 200, {
    ...gzip && { "content-encoding": "gzip" },
    "content-type": `${type}; charset=utf-8`,
    "content-disposition": `attachment; filename="${name}"`,
  });
}
