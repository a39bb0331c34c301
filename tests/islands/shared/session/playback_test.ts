import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { createRandom } from "../../../../engines/random.ts";
import { emptyLog, recordTick, sliceLog } from "../../../../engines/realtime/log.ts";
import { Playback } from "../../../../islands/shared/session/playback.ts";
import { countingRules, IDLE, POINT } from "../../../support/counting_game.ts";
import { replay } from "../../../support/replay.ts";

describe("a replay being watched", () => {
  it("is the same after any seeking as when played straight through", () => {
    const random = createRandom(4), log = emptyLog();
    while (log.to < 6000) recordTick(log, [random.pick([POINT, IDLE])]);
    const playback = new Playback(countingRules, countingRules.start({}, 9), log);
    for (const tick of [5999, 0, 1800, 1799, 3700, 12, 9000]) {
      playback.seek(tick);
      playback.step([]);
      assert.deepEqual(playback.state, replay(countingRules, {}, 9, sliceLog(log, 0, Math.min(tick + 1, log.to))));
    }
    assert(playback.ended);
  });
});
