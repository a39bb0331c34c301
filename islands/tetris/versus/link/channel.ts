// The way to the server: posts, one at a time, and a stream of news. Where no stream gets through, it asks instead.
import { post as request } from "../../../shared/saving/post.ts";
import type { News } from "./protocol.ts";

const TIMEOUT_MS = 4000;
/** Locks that come closer together than this are sent as one. */
const POST_GAP_MS = 150;
const RETRY_MS = 1000;
/** Polling keeps a server awake, so it stops after about ten minutes in which the player has done nothing. */
const MAX_ASKS = 600;

export interface Listener {
  onNews(news: News): void;
  /** `idle` is when the server has stopped waiting, and `refused` when the page's address now says something else. */
  onState(state: "online" | "offline" | "idle" | "refused"): void;
}

export class Channel {
  /** Whether a post may be sent now. */
  isFree = true;
  private stream?: EventSource;
  private isStreaming = false;
  private asks = 0;
  private timer?: ReturnType<typeof setInterval>;

  constructor(private readonly path: string, private readonly listener: Listener) {}

  open(): void {
    this.asks = 0;
    if (this.timer !== undefined) return;
    this.connect();
    this.timer = setInterval(() => this.keepUp(), RETRY_MS);
  }

  close(): void {
    this.dropStream();
    clearInterval(this.timer);
    this.timer = undefined;
  }

  /** Posts the body or, with none, only asks. The answer goes to `onAnswer` before anything else can be sent. */
  async send(page: string, body?: object, onAnswer?: (news: News) => void): Promise<void> {
    this.isFree = false;
    const answer = await request(`${this.path}/${page}`, body, TIMEOUT_MS);
    const news = answer?.status === 200 ? answer.body as News : undefined;
    const isRefused = answer && [403, 404, 410].includes(answer.status);
    this.listener.onState(news ? "online" : isRefused ? "refused" : "offline");
    if (news) {
      this.listener.onNews(news);
      onAnswer?.(news);
    } else this.dropStream(); // it may be dead and not know it
    setTimeout(() => this.isFree = true, news ? POST_GAP_MS : RETRY_MS);
  }

  private connect(): void {
    const stream = this.stream = new EventSource(`${this.path}/news`);
    stream.addEventListener("ready", () => {
      this.isStreaming = true;
      this.listener.onState("online");
    });
    stream.addEventListener("end", () => this.giveUp());
    stream.onmessage = ({ data }) => data ? this.listener.onNews(JSON.parse(data)) : this.listener.onState("refused");
    stream.onerror = () => this.dropStream();
  }

  /** A browser tries again after some errors and not after others, so `keepUp` does the retrying. */
  private dropStream(): void {
    this.stream?.close();
    this.isStreaming = false;
  }

  private giveUp(): void {
    this.close();
    this.listener.onState("idle");
  }

  private keepUp(): void {
    if (this.isStreaming || document.hidden) return;
    if (++this.asks > MAX_ASKS) return this.giveUp();
    if (this.stream!.readyState === EventSource.CLOSED) this.connect();
    if (this.isFree) this.send("news");
  }
}
