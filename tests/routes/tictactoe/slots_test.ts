import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { DAY_MS } from "../../../routes/_store/table.ts";
import { useSite } from "../../support/site.ts";
import { boardIn, linkIn } from "../../support/tictactoe.ts";
import { roleText, textOf } from "../../support/visitor.ts";

const save = (visitor, slot, query) => visitor.post(`/tictactoe/save?${query}`, { slot });
const load = (visitor, slot, query = "") => visitor.post(`/tictactoe/load?${query}`, { slot });

function upload(visitor, content) {
  const form = new FormData();
  form.set("file", new File([content], "any name.txt"));
  return visitor.post("/tictactoe/import?moves=5", form);
}

describe("tic-tac-toe saves", () => {
  const site = useSite({ hangs: true });

  it("bring back a game with its opponent and its moves", async () => {
    const player = site.visitor();
    assert.match(textOf((await save(player, 3, "computer=easy&moves=51")).text), /Saved in slot 3/);
    assert.equal((await load(player, 3, "moves=9")).path, "/tictactoe?computer=easy&moves=51");
    assert.match((await player.get("/")).text, /href="\/tictactoe\?computer=easy&amp;moves=51"[^>]*>Continue/);
  });

  it("show beforehand which slot would be replaced, and when it was saved", async () => {
    const player = site.visitor();
    await save(player, 1, "moves=5");
    site.advance(2 * DAY_MS);
    const { text } = await player.get("/tictactoe/save");
    assert.match(textOf(text), /Slot 1 Saving here replaces it O to move · 2 days ago Slot 2 Empty/);
    assert.match(text, /value="2" checked/);
  });

  it("start a tally of their own, without a result that was loaded", async () => {
    const player = site.visitor();
    await save(player, 1, "moves=14253");
    const { text } = await load(player, 1, "tally=0-4-0");
    assert.equal(roleText(text, "status"), "X wins");
    assert.equal(linkIn(text, "next"), "/tictactoe");
    await save(player, 2, "moves=1425");
    assert.equal((await load(player, 2, "moves=14253&tally=0-4-0")).path, "/tictactoe?moves=1425");
  });

  it("say that they are saved once, and not in the address", async () => {
    const player = site.visitor();
    const { path } = await save(player, 2, "moves=5");
    assert.equal(path, "/tictactoe?moves=5");
    assert.doesNotMatch((await player.get(path)).text, /Saved in/);
    assert.doesNotMatch((await site.visitor().get(`${path}&saved=2`)).text, /Saved in/);
  });

  it("ask before the bin empties a slot", async () => {
    const player = site.visitor();
    await save(player, 1, "moves=5");
    const [, bin] = (await player.get("/tictactoe/load")).text.match(/href="([^"]*)" aria-label="Delete slot 1"/);
    assert.match((await player.get(bin)).text, /name="delete" value="1">Delete for good/);
    assert.equal(boardIn((await load(player, 1)).text), "....X....");
  });

  it("warn of no slot or an empty one, and change nothing", async () => {
    for (const [slot, warning] of [["", /No slot is chosen/], ["6", /No slot is chosen/], ["2", /Slot 2 is empty/]]) {
      const { status, text } = await load(site.visitor(), slot, "moves=9");
      assert.equal(status, 422);
      assert.match(roleText(text, "alert"), warning);
      assert.equal(linkIn(text, "cancel"), "/tictactoe?moves=9");
    }
    assert.deepEqual(await site.entries(), []);
  });

  it("can be deleted by their owner, and neither read nor changed by anyone else", async () => {
    const [owner, other] = [site.visitor(), site.visitor()];
    await save(owner, 1, "moves=5");
    await save(other, 2, "moves=1");
    assert.equal((await load(other, 1)).status, 422);
    await other.post("/tictactoe/load", { delete: 1 });
    await save(other, 1, "moves=2");
    assert.equal(boardIn((await load(owner, 1)).text), "....X....");
    assert.match(textOf((await owner.post("/tictactoe/load", { delete: 1 })).text), /Slot 1 is now empty/);
    assert.equal((await load(owner, 1)).status, 422);
  });

  it("lose only the slot whose value is damaged", async () => {
    const player = site.visitor();
    for (const slot of [1, 2]) await save(player, slot, "moves=5");
    const { key, value } = (await site.entries()).find(({ key }) => key[0] === "tictactoe-slot");
    await site.kv.set(key, { ...value, data: { ...value.data, game: { start: ".........", moves: [4, 4] } } });
    assert.match(roleText((await load(player, 1)).text, "alert"), /Slot 1 is damaged/);
    assert.equal(boardIn((await load(player, 2)).text), "....X....");
    await save(player, 1, "moves=1");
    assert.equal(boardIn((await load(player, 1)).text), "X........");
  });

  for (const fault of ["fail", "hang"]) {
    it(`say so and keep the game when the database is made to ${fault}`, async () => {
      const player = site.visitor();
      await save(player, 1, "moves=1");
      site.database.fault = fault;
      const { status, text } = await save(player, 1, "moves=51");
      assert.equal(status, 503);
      assert.match(roleText(text, "alert"), /may or may not have gone through/);
      assert.equal(boardIn((await player.get(linkIn(text, "cancel"))).text), "O...X....");
      assert.equal((await player.get("/")).status, 200);
    });
  }

  it("go out to a file and come back as the point where Undo stops", async () => {
    const player = site.visitor();
    const file = await player.get("/tictactoe/export?moves=267");
    assert.match(file.headers.get("content-disposition"), /attachment; filename="tictactoe.sav"/);
    const utf16 = Uint16Array.from(`\uFEFF${file.text}`, (character) => character.charCodeAt(0));
    for (const content of [file.text, utf16]) {
      const { text } = await upload(player, content);
      assert.equal(boardIn(text), ".X...OX..");
      assert.equal(linkIn(text, "undo"), undefined);
    }
  });

  it("refuse a bad file beside its field, by its cause", async () => {
    const files = [["2 1 1 1 0 0 0 0 0 0 0", /2 X and 0 O/], ["<b>", /Line 1 has “<b>”/], [
      "0".repeat(20_000),
      /limit is 16 kB/,
    ]];
    for (const [content, cause] of files) {
      const { text } = await upload(site.visitor(), content);
      assert.match(roleText(text, "alert"), cause);
      assert.equal(linkIn(text, "cancel"), "/tictactoe?moves=5");
    }
  });
});
