import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { decodeLog, encodeLog, LogError } from "../../../engines/realtime/codec.ts";
import { digestLog, emptyLog, recordTick, sliceLog } from "../../../engines/realtime/log.ts";
import { compress, decompress, fromBase64, joinBytes, toBase64 } from "../../../engines/realtime/compression.ts";
import { advance } from "../../../engines/realtime/replay.ts";
import { countingRules, END, POINT } from "../../support/counting_game.ts";
import { replay } from "../../support/replay.ts";

const LIMITS = { actionCount: 9000, maxActionsPerTick: 4 };
const SEEDED = { seed: 7, numRuns: 200 };

function logOf(steps) {
  const log = emptyLog();
  for (const [wait, actions] of steps) {
    log.to += wait;
    recordTick(log, actions);
  }
  return log;
}

const anyLog = fc.array(fc.tuple(fc.nat(300), fc.array(fc.nat(8999), { maxLength: 4 }))).map(logOf);

describe("the input log", () => {
  it("has the bytes that stored replays were written with", () => {
    assert.deepEqual([...encodeLog(logOf([[0, [1, 2]], [99, [200]]]))], [3, 5, 200, 1, 145, 3, 2]);
  });

  it("has the digest that stored saves were written with", () => {
    assert.equal(digestLog(logOf([[0, [1, 2]], [99, [200]]]), 0), 836364363);
  });

  it("reads back as it was written", () => {
    return fc.assert(fc.property(anyLog, (log) => assert.deepEqual(decodeLog(encodeLog(log), 0, LIMITS), log)), SEEDED);
  });

  it("can be cut at any tick and joined again, with the same digest", () => {
    return fc.assert(
      fc.property(anyLog, fc.nat(), (log, cut) => {
        const [head, tail] = [sliceLog(log, 0, cut % (log.to + 1)), sliceLog(log, cut % (log.to + 1))];
        assert.deepEqual(decodeLog(joinBytes([encodeLog(head), encodeLog(tail)]), 0, LIMITS), log);
        assert.equal(digestLog(tail, digestLog(head, 0)), digestLog(log, 0));
      }),
      SEEDED,
    );
  });

  const faults = [
    ["an action that the game lacks", [0xd1, 0x8c, 0x01, 2], "unknown-action"],
    ["too many actions in a tick", [1, 1, 1, 1, 1, 2], "too-many-actions"],
    ["too many ticks", [0xfe, 0xff, 0xff, 0x7f], "too-many-ticks"],
    ["a number without an end", [0x80, 0x80, 0x80, 0x80, 0x80], "malformed"],
    ["a number cut short", [2, 0x80], "malformed"],
    ["an action in no tick", [2, 1], "malformed"],
    ["a wait of no ticks", [0], "malformed"],
  ];
  for (const [name, bytes, fault] of faults) {
    it(`refuses ${name}`, () => assert.throws(() => decodeLog(Uint8Array.from(bytes), 0, LIMITS, 1000), { fault }));
  }

  it("reads any bytes as a log within its limits, or names the fault", () => {
    const check = (bytes) => {
      let log;
      try {
        log = decodeLog(bytes, 5, LIMITS, 5000);
      } catch (error) {
        return assert(error instanceof LogError);
      }
      assert(log.to <= 5005 && log.actions.every((action) => action >= 0 && action < LIMITS.actionCount));
      assert(log.ticks.every((tick, index) => tick >= (log.ticks[index - 1] ?? 5) && tick < log.to));
    };
    return fc.assert(fc.property(fc.uint8Array({ maxLength: 12 }), check), { ...SEEDED, numRuns: 5000 });
  });
});

describe("compressing", () => {
  it("gives back what was compressed, through base64", async () => {
    const bytes = Uint8Array.from({ length: 50_000 }, (_, index) => index * index >> 5);
    assert.deepEqual(await decompress(fromBase64(toBase64(await compress(bytes))), bytes.length), bytes);
  });

  it("stops decompressing at the limit, before it reaches a fault further on", async () => {
    const bomb = await compress(new Uint8Array(20_000_000));
    await assert.rejects(decompress(bomb.fill(0xff, bomb.length >> 1), 1000), { fault: "too-large" });
  });

  it("refuses bytes that are not compressed, or are cut short", async () => {
    const compressed = await compress(new TextEncoder().encode("a log that loses its end"));
    for (const bytes of [Uint8Array.of(1, 2, 3), compressed.slice(0, -6)]) {
      await assert.rejects(decompress(bytes, 1000), { fault: "malformed" });
    }
  });
});

describe("replaying", () => {
  const log = logOf([[2, [POINT, POINT]], [4, [POINT]], [0, [END]], [3, [POINT]]]);

  it("stops at the end of the game", () => {
    const { tick, score } = replay(countingRules, {}, 1, log);
    assert.deepEqual({ tick, score }, { tick: 9, score: 3 });
  });

  it("gives the same state in two goes as in one", () => {
    for (let cut = 0; cut <= log.to; cut++) {
      const state = countingRules.start({}, 1);
      advance(countingRules, state, log, cut);
      advance(countingRules, state, log);
      assert.deepEqual(state, replay(countingRules, {}, 1, log));
    }
  });
});
