import pTimeout from "p-timeout";
import { KEYS_PER_READ } from "../../_store/calls.ts";

/** The next streams start without waiting longer than this for the last, since a remote database takes many at once. */
const GROUP_MS = 10;

/** The open streams of one process. One write can wake them all, so they poll a few at a time, between other requests. */
export class Streams {
  open = 0;
  readonly #waiting: (() => Promise<void>)[] = [];
  #isMoving = false;

  inTurn<T>(poll: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.push(() => poll().then(resolve, reject));
      if (!this.#isMoving) this.#move();
    });
  }

  async #move(): Promise<void> {
    this.#isMoving = true;
    await Promise.resolve(); // those that woke together start together, and share their reads
    while (true) {
      const polls = this.#waiting.splice(0, KEYS_PER_READ).map((start) => start());
      await pTimeout(Promise.all(polls), { milliseconds: GROUP_MS, message: false });
      if (this.#waiting.length === 0) break;
      // A timer, since a microtask would not let Deno's event loop read its sockets.
      await new Promise((done) => setTimeout(done, 0));
    }
    this.#isMoving = false;
  }
}
