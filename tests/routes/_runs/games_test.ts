import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { createRandom } from "../../../engines/random.ts";
import { sliceLog } from "../../../engines/realtime/log.ts";
import { gamesOf } from "../../../routes/_runs/served_game.ts";
import { hashToken } from "../../../routes/_shell/visitor/tokens.ts";
import { tickets } from "../../../routes/_runs/run_tables.ts";
import { FEATURES } from "../../../routes/app.ts";
import { goldenLog } from "../../support/arcade.ts";
import { islandProps, startRun } from "../../support/counting_game.ts";
import { useSite } from "../../support/site.ts";
import { replay } from "../../support/replay.ts";

const CUTS = 8;

describe("the real games on the server", () => {
  const site = useSite();

  for (const served of gamesOf(FEATURES)) {
    const { game, path } = served;
    it(`saves ${game.id} at any tick, and reaches the state and the result of playing straight through`, async () => {
      const golden = JSON.parse(Deno.readTextFileSync(new URL(`../../golden/${game.id}-v1.json`, import.meta.url)));
      const { version, options, seed } = golden, whole = goldenLog(golden);
      if (served.challenge) site.freeze(new Date(1970, 0, 1 + options.day, 12).getTime());
      const ann = site.visitor();
      const run = await startRun(site, ann, undefined, served);
      const playerId = hashToken(ann.cookies.get("players").split("-")[0]);
      await site.store.set(tickets, [playerId, run.id], { game: game.id, issue: { seed, version, at: site.now() } });
      const actionsAt = (tick) => sliceLog(whole, run.from.tick + tick, run.from.tick + tick + 1).actions;

      const random = createRandom(11);
      const cuts = Array.from({ length: CUTS }, () => random.int(1, whole.to - 1)).sort((a, b) => a - b);
      let receipt;
      for (const cut of [...cuts, whole.to]) {
        receipt = (await run.play(cut - run.from.tick, actionsAt, { version, options })).json;
        const expected = replay(game.versions[0], options, seed, sliceLog(whole, 0, cut));
        const { saved } = islandProps((await ann.get(path)).text);
        assert.equal(JSON.stringify(saved?.state), expected.over ? undefined : JSON.stringify(expected));
      }
      const ranked = game.ranking.boardFor(options) !== null;
      const result = ranked && game.ranking.result(JSON.parse(golden.final), options);
      const rows = (await site.entries()).filter(({ key }) => key[0] === "score");
      assert.deepEqual([receipt.ranked, rows.map(({ value }) => value.data.value)], [
        ranked,
        result ? [result.value] : [],
      ]);
    });
  }

  it("gives each of a game's several boards the options that its Play button chooses", () => {
    for (const { game: { ranking } } of gamesOf(FEATURES).filter(({ game }) => game.ranking.boards.length > 1)) {
      for (const board of ranking.boards) assert.equal(board.options && ranking.boardFor(board.options), board);
    }
  });
});

describe("the scores page", () => {
  const site = useSite({ variables: { RECESS_GAMES: "shooter" } });

  it("lists only the boards of the games that are served", async () => {
    const { text } = await site.visitor().get("/scores");
    assert.deepEqual([/board-invaders/.test(text), /board-tetris/.test(text)], [true, false]);
  });
});
