import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { Act } from "../../../engines/tetris/actions.ts";
import { tetrisToday as game } from "../../../islands/tetris/today/game.ts";
import { DAY_MS } from "../../../routes/_store/table.ts";
import { islandProps, startRun } from "../../support/counting_game.ts";
import { useSite } from "../../support/site.ts";
import { makeTerm, signIn } from "../../support/term.ts";
import { textOf } from "../../support/visitor.ts";

const path = "/tetris/today";
/** 4 January 2027 is 57 years with 14 leap days, and 3 days, after 1 January 1970. */
const DAY = 57 * 365 + 14 + 3;

describe("Today's challenge", () => {
  const site = useSite();
  beforeEach(() => site.freeze(new Date(2027, 0, 4, 9).getTime()));

  /** Drops every piece where it appears. Lowering the first for `slow` ticks costs a point for each. */
  async function play(visitor, { day = DAY, slow = 0, options = game.optionsOn(day) } = {}) {
    const [rules] = game.versions, state = rules.start(game.optionsOn(day), 0);
    const actionsAt = (tick) => [tick < slow ? Act.softDrop : Act.hardDrop];
    while (!state.over) rules.tick(state, actionsAt(state.tick));
    const run = await startRun(site, visitor, undefined, { path });
    return { ...(await run.play(state.tick, actionsAt, { version: 1, options })).json, score: state.score };
  }
  /** The scores in each of the page's tables. */
  const tables = async (visitor) =>
    ((await visitor.get("/today")).text.match(/<table.*?<\/table>/g) ?? [])
      .map((table) => Array.from(table.matchAll(/<\/th><td>(\d+)</g), ([, score]) => Number(score)));

  it("is reached from the home page, and turns at the server's midnight whatever the visitor's zone", async () => {
    const ann = site.visitor();
    ann.cookies.set("zone", "Pacific/Kiritimati");
    assert.match((await ann.get("/")).text, /href="\/today#tetris-today".*href="\/today#invaders-today"/);
    assert.match((await ann.get("/today")).text, /Full speed.*href="\/shooter\/invaders\/today"/);
    site.advance(15 * 3_600_000 - 1);
    assert.deepEqual(islandProps((await ann.get(path)).text).today, { day: DAY, endsInMs: 1 });
    site.advance(1);
    assert.equal(islandProps((await ann.get(path)).text).today.day, DAY + 1);
    assert.match((await ann.get("/today")).text, /Sticks/);
  });

  it("gives everyone the same game, whatever options they claim, and ranks each player's best", async () => {
    const [ann, bo] = [site.visitor(), site.visitor()];
    const first = await play(ann, { slow: 5 }), second = await play(ann);
    const other = await play(bo, { slow: 2, options: { day: DAY, twist: "sticks", mode: "practice" } });
    assert.deepEqual([first.best, second.best, other.place], [true, true, 2]);
    assert.deepEqual(await tables(site.visitor()), [[second.score, second.score - 2]]);
    assert.match(textOf((await bo.get("/today")).text), new RegExp(`Your best: ${other.score}`));
    assert.equal(islandProps((await bo.get(other.replay)).text).replay.options.twist, "fast");
  });

  it("shows a pupil their class first, by nickname", async () => {
    const term = await makeTerm(site.visitor()), [ada, bo, stranger] = [1, 2, 3].map(() => site.visitor());
    await signIn(ada, term, "Ada Bell");
    await signIn(bo, term, "Bo Chen");
    const { score } = await play(stranger);
    await play(ada, { slow: 4 });
    await play(bo, { slow: 1 });
    assert.deepEqual(await tables(ada), [[score - 1, score - 4], [score, score - 1, score - 4]]);
    assert.doesNotMatch((await ada.get("/today")).text, /Bo Chen/);
    assert.equal((await tables(stranger)).length, 1);
  });

  it("ranks no other day's game, and keeps one row a player", async () => {
    const ann = site.visitor();
    assert.equal((await play(ann, { day: DAY + 1 })).unrankedBy, "day");
    await play(ann);
    site.advance(DAY_MS);
    assert.deepEqual(await tables(ann), []);
    const { score } = await play(ann, { day: DAY + 1, slow: 9 }), late = await play(ann);
    assert.deepEqual([late.unrankedBy, (await ann.get(late.replay)).status], ["day", 200]);
    assert.deepEqual(await tables(ann), [[score]]);
    assert.equal((await site.entries()).filter(({ key }) => key[0] === "score").length, 1);
  });

  it("offers a saved game only on its own day", async () => {
    const ann = site.visitor(), run = await startRun(site, ann, undefined, { path });
    await run.play(60, () => [], { version: 1, options: game.optionsOn(DAY) });
    const offers = () =>
      Promise.all([path, "/me"].map(async (page) => /> ?Continue</.test((await ann.get(page)).text)));
    assert.deepEqual(await offers(), [true, true]);
    site.advance(DAY_MS);
    assert.deepEqual(await offers(), [false, false]);
  });
});
