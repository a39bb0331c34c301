import type { Context } from "hono";
import type { Locale } from "../_locales/locale.ts";
import type { Store } from "../_store/store.ts";
import type { Assets } from "./assets.ts";
import type { Feature } from "./feature.ts";
import type { Crowd } from "./guards/crowd.ts";
import type { RateLimiter } from "./guards/limits.ts";
import type { Uploads } from "./guards/uploads.ts";
import type { Watch } from "./live.tsx";
import type { Settings } from "./settings.ts";
import type { Device, Visitor } from "./visitor/device.ts";
import type { Streams } from "./waiting/streams.ts";
import type { WorkerPool } from "./workers/pool.ts";

/** What the app is built from. Tests pass their own. */
export interface Services {
  store: Store;
  settings: Settings;
  assets: Assets;
  /** The time, in milliseconds since 1970. */
  now(): number;
  /** Milliseconds on a clock that is never set back, for limits. */
  uptime?(): number;
  log(line: string): void;
  limiter?: RateLimiter;
  uploads?: Uploads;
  workers?: WorkerPool;
  /** Without one, nobody is turned away. */
  crowd?: Crowd;
  /** Aborted when the server is asked to stop, which ends its streams. */
  stopping?: AbortSignal;
}

/** What a handler finds in `c.env`. */
export interface Bindings extends Services {
  /** Every feature, served or not: a player's data outlives a change of `RECESS_GAMES`. */
  features: readonly Feature[];
  /** Those that `RECESS_GAMES` leaves. */
  served: readonly Feature[];
  limiter: RateLimiter;
  uploads: Uploads;
  workers: WorkerPool;
  runJob(c: AppContext, name: string, args: unknown[], deadlineMs: number): Promise<unknown>;
  uptime(): number;
  streams: Streams;
  /** Answers a request from inside the app, and reports what its page waits for. */
  dispatch(request: Request, onWatch: (watch: Watch) => void): Response | Promise<Response>;
  onWatch?(watch: Watch): void;
  /** Why the server has no room for this request. */
  turnedAway?: string;
  connection: Deno.ServeHandlerInfo | undefined;
}

export interface AppEnv {
  Bindings: Bindings;
  Variables: {
    locale?: Locale;
    device?: Device;
    /** Who is here, and the state of the device that this follows from. */
    visitor?: { device: Device; visitor: Visitor };
    /** The visitor's tag that this response sets. */
    sentTag?: string;
    /** This request found that the pupil's sign-in had been ended. */
    isSignedOut?: boolean;
    /** The visitor's network address, as limits count it. */
    address?: string;
    /** The form that was posted, and the token of the page that it came from. */
    post?: { token: string; form: FormData };
    /** From where and when a resent form was first posted. The browser supplies this, so it is not verified. */
    firstSent?: { from: string; at: number };
    /** The token of the page that is being rendered. */
    pageToken?: string;
  };
}

export type AppContext = Context<AppEnv>;

/** The origin that this visitor typed. */
export function requestOrigin(c: AppContext): string {
  const { url } = c.req;
  return c.env.settings.publicOrigin ?? url.slice(0, url.indexOf("/", "https://".length));
}

/** An address that works on another device, for links and QR codes. */
export function shareUrl(c: AppContext, path: string): string {
  const origin = requestOrigin(c);
  const onThisMachine = /^http:\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(:|$)/.test(origin);
  return (onThisMachine ? c.env.settings.lanOrigin ?? origin : origin) + path;
}

/** Whether htmx asked for a part of a page. */
export function wantsFragment(c: AppContext): boolean {
  return c.req.header("hx-request-type") === "partial";
}

/**
 * The second argument of every component in a page. The server uses no `createContext`: a provider's closures go
 * straight to V8's old heap, and hold the whole page there until a full collection.
 */
export interface RenderContext {
  c: AppContext;
}
