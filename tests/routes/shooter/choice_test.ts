import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useSite } from "../../support/site.ts";
import { textOf } from "../../support/visitor.ts";

const PATHS = ["/shooter/invaders", "/shooter/bonfire"];

describe("the shooter's page", () => {
  const site = useSite();

  it("offers both games, and asks the database nothing for a new visitor", async () => {
    const { text } = await site.visitor().get("/shooter");
    for (const path of PATHS) assert(text.includes(`href="${path}"`), path);
    assert.match(textOf(text), /Invaders .* Play Bonfire .* Play/);
    assert.equal(site.database.calls, 0);
  });

  it("still offers them to a known player when the database fails", async () => {
    const player = site.visitor();
    await player.postJson("/shooter/invaders/runs", { player: "" });
    site.database.fault = "fail";
    const { status, text } = await player.get("/shooter");
    assert.equal(status, 200);
    assert.match(textOf(text), /Invaders .* Play Bonfire/);
    assert.equal(site.log.length, 1);
  });
});

describe("a site without the shooter", () => {
  const site = useSite({ variables: { RECESS_GAMES: "quiz,tetris" } });

  it("has none of its pages, and no link to them", async () => {
    const visitor = site.visitor();
    for (const path of ["/shooter", ...PATHS]) assert.equal((await visitor.get(path)).status, 404, path);
    for (const path of ["/", "/scores"]) assert.doesNotMatch((await visitor.get(path)).text, /\/shooter|Invaders/);
  });
});
