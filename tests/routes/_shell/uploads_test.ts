import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Uploads } from "../../../routes/_shell/guards/uploads.ts";
import { useSite } from "../../support/site.ts";

const LIMITS = { totalBytes: 1_000_000, silenceMs: 300, wholeMs: 900 };

describe("an upload", () => {
  const site = useSite({ uploads: new Uploads(LIMITS) });

  /** Posts a form whose body is whatever `chunks` yields. */
  function upload(chunks, headers) {
    const body = ReadableStream.from(chunks()).pipeThrough(new TextEncoderStream());
    headers = { "content-type": "application/x-www-form-urlencoded", ...headers };
    return site.app(new Request("http://recess.test/quiz/import", { method: "POST", body, headers }));
  }
  const whole = (bytes) =>
    async function* () {
      yield `text=1%2B1&pad=${"x".repeat(bytes)}`;
    };
  const stalling = (bytes) =>
    async function* () {
      yield* whole(bytes)();
      await new Promise(() => {});
    };

  it("is refused while stalled ones hold all the room, unless it is small, and has room once they are ended", async () => {
    const stalled = upload(stalling(990_000));
    await setTimeout(20);
    const [large, small] = await Promise.all([upload(whole(100_000)), upload(whole(50_000))]);
    assert.deepEqual([large.status, large.headers.get("retry-after"), small.status], [503, "5", 200]);
    assert.match(await (await stalled).text(), /took too long to arrive/);
    assert.equal((await upload(whole(900_000))).status, 200);
  });

  it("is ended if it is small and stalls, or trickles for too long", async () => {
    async function* trickling() {
      for (;;) yield await setTimeout(100, "x");
    }
    const answers = await Promise.all([upload(stalling(10), { "content-length": "100" }), upload(trickling)]);
    assert.deepEqual(answers.map(({ status }) => status), [408, 408]);
  });
});
