import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useSite } from "../../support/site.ts";
import { boardIn, startMatch } from "../../support/tictactoe.ts";
import { roleText, textOf } from "../../support/visitor.ts";

const save = (visitor, moves) => visitor.post(`/tictactoe/save?moves=${moves}`, { slot: 1 });
const saved = async (visitor) => boardIn((await visitor.post("/tictactoe/load", { slot: 1 })).text);
const idOf = async (visitor) => (await visitor.get("/me/delete")).text.match(/name="player" value="([^"]*)"/)[1];
const codeOf = async (visitor) => (await visitor.get("/me/recovery")).text.match(/(\w{4}-){6}\w{4}/)[0];
const headingOf = ({ text }) => text.match(/<h1>(.*?)</)[1];

describe("a player's page", () => {
  const site = useSite();

  it("keeps apart the progress of children who share a tablet, and shows who is playing", async () => {
    const tablet = site.visitor();
    await save(tablet, 1);
    const first = await idOf(tablet);
    const second = headingOf(await tablet.post("/me/players"));
    assert.equal(await saved(tablet), "");
    await save(tablet, 9);
    assert(textOf((await tablet.get("/tictactoe")).text).includes(`${second} Switch`));
    await tablet.post("/me/switch", { player: first });
    assert.equal(await saved(tablet), "X........");
  });

  it("holds at most 40 players on a device, and drops none", async () => {
    const tablet = site.visitor();
    for (let added = 0; added < 40; added++) {
      await tablet.request("/me/players", { method: "POST", redirect: "manual" });
    }
    const cookie = tablet.cookies.get("players");
    assert.match(roleText((await tablet.post("/me/players")).text, "alert"), /at most 40 players/);
    assert.equal(tablet.cookies.get("players"), cookie);
  });

  it("adds a player to another device by a code, however it is typed, but not by opening its link", async () => {
    const [phone, laptop] = [site.visitor(), site.visitor()];
    await save(phone, 5);
    await save(laptop, 1);
    const code = await codeOf(phone);
    await laptop.get(`/me/recover?code=${code}`);
    assert.equal(await saved(laptop), "X........");
    const typed = ` ${code.toLowerCase().replaceAll("-", " ").replaceAll("0", "o").replaceAll("1", "l")} `;
    await laptop.post("/me/recover", { code: typed });
    assert.equal(await saved(laptop), "....X....");
    assert.equal(laptop.cookies.get("players").split(".").length, 2);
    assert.equal(headingOf(await phone.post("/me/nickname")), headingOf(await laptop.get("/me")));
  });

  it("says what is wrong with a code and keeps what was typed", async () => {
    for (const [code, cause] of [["ABCD", /has 28 letters/], ["A".repeat(28), /No player has that code/]]) {
      const { text } = await site.visitor().post("/me/recover", { code });
      assert.match(roleText(text, "alert"), cause);
      assert(text.includes(`value="${code}"`));
    }
  });

  it("takes a player off a device without losing their data", async () => {
    const tablet = site.visitor();
    await save(tablet, 5);
    const code = await codeOf(tablet);
    await tablet.post("/me/remove", { player: await idOf(tablet) });
    assert.equal(tablet.cookies.size, 0);
    await tablet.post("/me/recover", { code });
    assert.equal(await saved(tablet), "....X....");
  });

  it("downloads a player's own data and nobody else's", async () => {
    const [host, guest] = [site.visitor(), site.visitor()];
    await save(host, 5);
    await save(guest, 1);
    await startMatch(host, guest);
    const { json, text } = await host.get("/me/data");
    assert.deepEqual(json.tables["tictactoe-slot"].map(({ data }) => data.game.moves), [[4]]);
    assert.equal(json.matches[0].seat, "host");
    assert(!text.includes(await idOf(guest)));
  });

  it("deletes all of one player and nothing of another, and only for that player", async () => {
    const [leaver, stayer] = [site.visitor(), site.visitor()];
    await save(stayer, 1);
    const before = await site.entries();
    await save(leaver, 5);
    await startMatch(leaver, stayer);
    const [player, code] = [await idOf(leaver), await codeOf(leaver)];
    for (const route of ["delete", "switch", "remove"]) {
      assert.equal((await stayer.post(`/me/${route}`, { player })).status, 403);
    }
    assert.match(textOf((await leaver.post("/me/delete", { player })).text), /have been deleted/);
    assert.deepEqual(await site.entries(), before);
    assert.equal((await leaver.post("/me/recover", { code })).status, 422);
  });
});
