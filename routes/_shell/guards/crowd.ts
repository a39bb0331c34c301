// A server that starts more than it can finish makes everyone wait, and a database file gets no turn while the process
// is never idle. So when it is behind, new requests stand in line: posts first, and nobody for long.
import type { Store } from "../../_store/store.ts";

/** How long each kind of request stands in line before it is turned away. */
export const PATIENCE_MS = { page: 1500, post: 2000 };
/** A post that is larger, or has files, could not be sent again with one press, and is never turned away. */
export const MAX_REFUSED_BYTES = 64_000;
/** The process is behind once a timer of `BEAT_MS` has not fired in `BEHIND_MS`. */
const BEAT_MS = 10;
export const BEHIND_MS = 40;
/** In one turn of the event loop, the line moves for this long, or until this many requests have been started. */
const TURN_MS = 5;
const STARTED_PER_TURN = 4;
const MAX_AWAITED_PAGES = 2000;
const NEVER_IN_LINE = /^\/(assets\/|healthz)/;

type Answer = Response | Promise<Response>;
/** Answers a request or, given the reason for the log, turns it away. */
type Respond = (turnedAway?: string) => Answer;

interface Waiter {
  until: number;
  respond: Respond;
  resolve(answer: Answer): void;
}

export class Crowd {
  readonly #store: Pick<Store, "isBusy">;
  readonly #uptime: () => number;
  readonly #lines: Record<"owed" | "post" | "page", Waiter[]> = { owed: [], post: [], page: [] };
  /** How many posts have redirected to each page. Those pages are never refused, or a save would seem to have failed. */
  readonly #awaited = new Map<string, number>();
  #beatSetAt: number | undefined;
  #isMoving = false;

  constructor(store: Pick<Store, "isBusy">, uptime: () => number = () => performance.now()) {
    this.#store = store;
    this.#uptime = uptime;
  }

  get hasLine(): boolean {
    return this.#isMoving;
  }

  /** Calls `respond` at once if there is room, and otherwise when the request's turn comes or its time is up. */
  admit(request: Request, respond: Respond): Answer {
    const isPost = request.method === "POST", now = this.#uptime();
    const noting: Respond = isPost ? async (turnedAway) => this.#expect(await respond(turnedAway)) : respond;
    const path = request.url.slice(request.url.indexOf("/", "https://".length));
    const isAwaited = !isPost && this.#takeAwaited(path);
    const hasRoom = !this.#isMoving && !this.#isBehind(now) && !this.#store.isBusy;
    if (hasRoom || NEVER_IN_LINE.test(path)) return noting();
    const isOwed = isAwaited || (isPost && !canBeSentAgain(request));
    const kind = isPost ? "post" : "page";
    if (!this.#isMoving) this.#moveSoon();
    return new Promise((resolve) => {
      const until = isOwed ? Infinity : now + PATIENCE_MS[kind];
      this.#lines[isOwed ? "owed" : kind].push({ until, respond: noting, resolve });
    });
  }

  #isBehind(now: number): boolean {
    if (this.#beatSetAt === undefined) {
      this.#beatSetAt = now;
      setTimeout(() => this.#beatSetAt = undefined, BEAT_MS);
    }
    return now - this.#beatSetAt > BEHIND_MS;
  }

  /**
   * Yields with a timer, since a microtask would not let Deno's event loop read its sockets and the database's
   * answers.
   */
  #moveSoon(): void {
    this.#isMoving = true;
    setTimeout(() => this.#move(), 0);
  }

  #move(): void {
    const start = this.#uptime(), lines = Object.values(this.#lines);
    const waiting = (): number => lines.reduce((sum, line) => sum + line.length, 0);
    for (const line of lines) {
      while (line[0] && line[0].until < start) {
        const { respond, resolve } = line.shift()!;
        resolve(respond(`${waiting()} other requests are waiting`));
      }
    }
    for (let started = 0; started < STARTED_PER_TURN && !this.#store.isBusy;) {
      const next = lines.find((line) => line.length > 0)?.shift();
      if (!next) break;
      const answer = next.respond();
      next.resolve(answer);
      if (answer instanceof Promise) started++;
      if (this.#uptime() - start > TURN_MS) break;
    }
    this.#isMoving = false;
    if (waiting() > 0) this.#moveSoon();
  }

  #expect(response: Response): Response {
    const path = response.headers.get("location")?.split("#")[0];
    if (!path) return response;
    if (this.#awaited.size >= MAX_AWAITED_PAGES) this.#awaited.delete(this.#awaited.keys().next().value!);
    this.#awaited.set(path, (this.#awaited.get(path) ?? 0) + 1);
    return response;
  }

  #takeAwaited(path: string): boolean {
    const count = this.#awaited.size && (this.#awaited.get(path) ?? 0);
    if (count > 1) this.#awaited.set(path, count - 1);
    else if (count) this.#awaited.delete(path);
    return count > 0;
  }
}

/**
 * Whether turning this post away loses nothing: an island retries, htmx leaves its form on screen, and a plain form is
 * handed back.
 */
function canBeSentAgain({ headers }: Request): boolean {
  if (headers.get("content-type")?.startsWith("multipart/") || headers.has("transfer-encoding")) return false;
  return Number(headers.get("content-length")) <= MAX_REFUSED_BYTES;
}
