import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { FEATURES } from "../../../routes/app.ts";
import { publicName } from "../../../routes/_shell/player.ts";
import { hashToken } from "../../../routes/_shell/visitor/tokens.ts";
import { openEnvelope, TABLES } from "../../../routes/_store/table.ts";
import { finishMoves } from "../../../routes/_shell/visitor/moves.ts";
import { storeEverything } from "../../support/everything.ts";
import { press } from "../../support/forms.ts";
import { useSite } from "../../support/site.ts";
import { makeTerm, signIn } from "../../support/term.ts";
import { boardIn, startMatch } from "../../support/tictactoe.ts";
import { roleText } from "../../support/visitor.ts";

const secretOf = (visitor) => visitor.cookies.get("players").split("-")[0];
const codeIn = ({ text }) => text.match(/(\w{4}-){6}\w{4}/)[0];
const saved = async (visitor) => boardIn((await visitor.post("/tictactoe/load", { slot: 1 })).text);
const use = (visitor, offer) => press(visitor, offer, "Use the new code");
const replace = async (visitor) => use(visitor, await visitor.get("/me/recovery/new"));

describe("a new recovery code", () => {
  const site = useSite();
  function copyOf({ cookies }) {
    const visitor = site.visitor();
    for (const cookie of cookies) visitor.cookies.set(...cookie);
    return visitor;
  }

  it("opens the player, and shuts out the old code and every device that holds it", async () => {
    const phone = site.visitor();
    await phone.post("/tictactoe/save?moves=5", { slot: 1 });
    const [thief, oldCode] = [copyOf(phone), codeIn(await phone.get("/me/recovery"))];
    const offer = await phone.get("/me/recovery/new");
    assert.match(roleText((await use(phone, offer)).text, "status"), /new recovery code works/);
    assert.match(roleText((await use(phone, offer)).text, "status"), /new recovery code works/, "a second tap");
    assert.equal(codeIn(await phone.get("/me/recovery")), codeIn(offer));
    assert.equal((await replace(copyOf(thief))).status, 403);
    assert.equal(await saved(thief), "");
    const laptop = site.visitor();
    assert.equal((await laptop.post("/me/recover", { code: oldCode })).status, 422);
    await laptop.post("/me/recover", { code: codeIn(offer) });
    assert.equal(await saved(laptop), "....X....");
  });

  it("leaves every entry of every table as it was, with its expiry, but for the player's id", async () => {
    const { owner, friend, loner } = await storeEverything(site);
    await finishMoves({ store: site.store, features: FEATURES });
    site.freeze();
    const lines = async () =>
      (await site.entries()).map(({ key, value: stored }) => {
        const { value, expiresAt } = openEnvelope(TABLES.get(key[0]), key, stored, 0);
        return JSON.stringify([key, key[0] === "profile" ? value.nickname : [value, expiresAt]])
          .replace(/"secretHash":"[^"]*"(?=.*"openWork")/, ""); // a migrated quiz's links end with its maker's code
      });
    for (const player of [owner, friend, loner]) {
      const [before, from] = [await lines(), hashToken(secretOf(player))];
      await replace(player);
      const to = hashToken(secretOf(player));
      assert.notEqual(to, from);
      const renamed = before.map((line) => line.replaceAll(from, to).replaceAll(publicName(from), publicName(to)));
      assert.deepEqual(new Set(await lines()).symmetricDifference(new Set(renamed)), new Set());
    }
  });

  it("loses nothing wherever the database fails, once the form is sent again or upkeep has run", async () => {
    for (let calls = 0, finished = false; !finished; calls += 5) {
      const phone = site.visitor();
      await phone.post("/tictactoe/save?moves=5", { slot: 1 });
      const match = await startMatch(phone, site.visitor());
      const offer = await phone.get("/me/recovery/new");
      site.database.failAt = site.database.calls + calls;
      finished = (await use(phone, offer)).status === 200;
      site.database.failAt = undefined;
      await (calls % 2 ? use(phone, offer) : finishMoves({ store: site.store, features: FEATURES }));
      assert.equal(await saved(phone), "....X....", `after ${calls} calls`);
      assert((await phone.get("/me")).text.includes(match), `after ${calls} calls`);
    }
  });

  it("stays as it was written down through a reload, and differs on a device that has the old code", async () => {
    const phone = site.visitor();
    await phone.post("/me/nickname");
    const other = copyOf(phone);
    const [path] = (await phone.get("/me/recovery")).text.match(/\/me\/recovery\/new[^"]*/);
    const offer = await phone.get(path);
    assert.equal(codeIn(await phone.get(path)), codeIn(offer));
    assert.notEqual(codeIn(await other.get(path)), codeIn(offer));
    await use(phone, offer);
    assert.doesNotMatch((await phone.get(path)).text, /Write this code down/, "Back");
  });

  it("leads to its own player's page, though another has taken the tablet", async () => {
    const tablet = site.visitor();
    await tablet.post("/me/nickname");
    const offer = await tablet.get("/me/recovery/new");
    await tablet.post("/me/players");
    await use(tablet, offer);
    assert.equal(codeIn(await tablet.get("/me/recovery")), codeIn(offer));
    assert.equal(tablet.cookies.get("players").split(".").length, 2);
  });

  it("cannot be another player's", async () => {
    const [one, other] = [site.visitor(), site.visitor()];
    for (const visitor of [one, other]) await visitor.post("/me/nickname");
    const before = await site.entries(), player = hashToken(secretOf(one));
    assert.equal((await one.post("/me/recovery/new", { player, secret: secretOf(other) })).status, 403);
    assert.equal((await one.post("/me/recovery/new", { player, secret: "1234" })).status, 400);
    assert.deepEqual(await site.entries(), before);
  });

  it("is not for a pupil who is signed in to a class", async () => {
    const tablet = site.visitor();
    await signIn(tablet, await makeTerm(site.visitor()), "Ada Bell");
    assert.doesNotMatch((await tablet.get("/me/recovery")).text, /Get a new code/);
    assert.match(roleText((await tablet.get("/me/recovery/new")).text, "alert"), /belongs to a class/);
  });
});
