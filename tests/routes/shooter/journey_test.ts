import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { sliceLog } from "../../../engines/realtime/log.ts";
import { formatTicks } from "../../../islands/shared/format.ts";
import { CATALOGUES } from "../../../routes/_locales/catalogues.ts";
import { tickets } from "../../../routes/_runs/run_tables.ts";
import { hashToken } from "../../../routes/_shell/visitor/tokens.ts";
import { servedBonfire } from "../../../routes/shooter/bonfire.ts";
import golden from "../../golden/bonfire-v1-journey.json" with { type: "json" };
import { goldenLog } from "../../support/arcade.ts";
import { islandProps, startRun } from "../../support/counting_game.ts";
import { useSite } from "../../support/site.ts";

const UPLOAD_TICKS = 30_000;

describe("A Journey on the server", () => {
  const site = useSite();

  it("is verified from start to dawn, ranked by its time, and fills the book", async () => {
    const { version, options, seed } = golden, whole = goldenLog(golden), final = JSON.parse(golden.final);
    const ann = site.visitor(), run = await startRun(site, ann, undefined, servedBonfire);
    const playerId = hashToken(ann.cookies.get("players").split("-")[0]);
    await site.store.set(tickets, [playerId, run.id], { game: "bonfire", issue: { seed, version, at: site.now() } });
    const actionsAt = (tick) => sliceLog(whole, run.from.tick + tick, run.from.tick + tick + 1).actions;
    while (run.from.tick < whole.to) {
      const { status } = await run.play(Math.min(UPLOAD_TICKS, whole.to - run.from.tick), actionsAt, {
        version,
        options,
      });
      assert.equal(status, 200);
    }
    const { saved, met } = islandProps((await ann.get(servedBonfire.path)).text);
    assert.deepEqual(saved.state, final);
    assert.deepEqual([...met].sort(), final.journey.met.toSorted());
    const rows = (await site.entries()).filter(({ key }) => key[0] === "score");
    assert.deepEqual(rows.map(({ key }) => key[1]), ["bonfire-journey"]);
    assert((await ann.get("/scores")).text.includes(formatTicks(final.firstWin.clock)));
  });

  it("sends its words in each language, with a style sheet that exists", async () => {
    for (const [language, { journey, bonfire }] of Object.entries(CATALOGUES)) {
      const { words, styleUrl } = JSON.parse((await site.visitor().get(`/shooter/bonfire/later/${language}`)).text);
      assert.deepEqual([words, words.entries.courtyard[0]], [journey, bonfire.firstPlace]);
      assert.equal((await site.visitor().get(styleUrl)).status, 200);
    }
  });
});
