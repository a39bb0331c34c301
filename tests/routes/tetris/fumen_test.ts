import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { encoder, Field } from "tetris-fumen";
import { useSite } from "../../support/site.ts";

describe("POST /tetris/fumen", () => {
  const site = useSite();
  const send = (body) => site.visitor().postJson("/tetris/fumen", body);

  it("decodes a diagram, and stores nothing", async () => {
    const text = encoder.encode([{ field: Field.create("XXXX_XXXXI"), comment: "#Q=[](I)" }]);
    const { status, json } = await send({ text });
    assert.equal(status, 200);
    assert.deepEqual(json, { diagram: { cells: [[8, 8, 8, 8, 0, 8, 8, 8, 8, 1]], hold: null, queue: [1] } });
    assert.deepEqual(await site.entries(), []);
  });

  it("names what is wrong with a text", async () => {
    const { status, json } = await send({ text: "v115@bhA8" });
    assert.deepEqual([status, json], [422, { fault: "damaged" }]);
  });

  it("refuses a body of another shape, or one too large", async () => {
    for (const body of [null, [], {}, { text: 5 }]) assert.equal((await send(body)).status, 400);
    assert.equal((await send({ text: "x".repeat(20_000) })).status, 413);
  });
});
