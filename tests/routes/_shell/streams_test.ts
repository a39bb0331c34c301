import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Streams } from "../../../routes/_shell/waiting/streams.ts";

describe("streams that wake together", () => {
  it("poll in order, ten at a time, and let other work in between", async () => {
    const streams = new Streams();
    let polled = 0, seenByOther;
    setTimeout(() => seenByOther = polled, 0);
    const places = Array.from({ length: 35 }, (_, place) => place);
    assert.deepEqual(await Promise.all(places.map(() => streams.inTurn(() => Promise.resolve(polled++)))), places);
    assert.equal(seenByOther, 10);
  });

  it("are not stopped by one that hangs or fails", async () => {
    const streams = new Streams();
    for (let count = 0; count < 10; count++) streams.inTurn(() => new Promise(() => {}));
    await assert.rejects(streams.inTurn(() => Promise.reject(new Error("down"))), /down/);
    assert.equal(await streams.inTurn(() => Promise.resolve("news")), "news");
  });
});
