import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { createRandom, drawInt, MAX_SEED, restoreRandom } from "../../engines/random.ts";

const six = (draw) => Array.from({ length: 6 }, () => draw(0, 999));

describe("random numbers", () => {
  it("keep the sequence that replays and shared links depend on", () => {
    assert.deepEqual(six(createRandom(0).int), [872, 427, 185, 112, 470, 948]);
    assert.deepEqual(six(createRandom(1).int), [151, 332, 701, 54, 143, 294]);
    assert.deepEqual(six(createRandom(MAX_SEED).int), [208, 178, 355, 297, 897, 305]);
  });

  it("go on from a saved state as if never stopped", () => {
    const random = createRandom(7);
    const holder = { random: random.save() };
    const restored = restoreRandom(random.save());
    const expected = six(random.int);
    assert.deepEqual(six(restored.int), expected);
    assert.deepEqual(six((low, high) => drawInt(holder, low, high)), expected);
  });

  it("shuffle into every order", () => {
    const orders = new Set(Array.from({ length: 100 }, (_, seed) => createRandom(seed).shuffle([1, 2, 3]).join()));
    assert.equal(orders.size, 6);
  });
});
