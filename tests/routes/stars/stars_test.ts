import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { isLookSlot, withThing } from "../../../routes/_shell/animal/outfit.ts";
import { animalUrl, lookUrl } from "../../../routes/_shell/animal/pictures.tsx";
import { learners } from "../../../routes/practice/tables.ts";
import { OFFERS } from "../../../routes/stars/prices.ts";
import { press } from "../../support/forms.ts";
import { answer, playerIdOf } from "../../support/practice.ts";
import { deletePlayer, questionsOf } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { choose, dressed, giveStars, purseOf } from "../../support/stars.ts";
import { doWork, makeTerm, setWork, signIn } from "../../support/term.ts";
import { moveInMatch, startMatch } from "../../support/tictactoe.ts";
import { startLinkMatch } from "../../support/versus.ts";
import { textOf } from "../../support/visitor.ts";

const outfitInHeader = async (child) => (await child.get("/privacy")).text.match(/\/face\/(\w+)/)[1];

describe("earning stars", () => {
  const site = useSite();
  /** Answers as slowly as can be, and gives the last question's page and the round's end. */
  async function playSlowly(child) {
    let last, page = await child.get("/quiz/practice/multiply");
    while (questionsOf(page).length > 0) page = await answer(child, last = page, { ms: "45000" });
    return { last, end: page };
  }

  it("pays a slow child for a round, once, and offers something to choose and a game", async () => {
    const child = site.visitor(), { last, end } = await playSlowly(child);
    assert.match(textOf(end.text), /\+10 for finishing You have 10 stars Spend my stars Time for a game\? .*Tetris/);
    await Promise.all([
      answer(child, last, { ms: "45000" }),
      answer(child, last, { ms: "45000" }),
      child.get(end.path),
    ]);
    assert.equal((await purseOf(site, child)).stars, 10);
    const tried = await child.get("/me/stars?shelf=head&try=cap");
    assert.match(textOf((await press(child, tried, "Get it for 10 stars")).text), /You have 0 stars/);
    assert.equal(await outfitInHeader(child), "2");
  });

  it("offers a pupil games only while the class's rule allows them", async () => {
    const [teacher, ada] = [site.visitor(), site.visitor()], term = await makeTerm(teacher);
    await signIn(ada, term, "Ada Bell");
    await setWork(teacher, term, "First");
    const offers = async (games) => {
      await teacher.post(`${term.path}/settings`, { title: "3B", games });
      return (await ada.get("/quiz/practice/games")).text.includes("Time for a game?");
    };
    assert.deepEqual([await offers("all"), await offers("none"), await offers("afterWork")], [true, false, false]);
    const { end } = await playSlowly(ada);
    assert.doesNotMatch(end.text, /Time for a game/);
    assert.match(end.text, /<a class="button" href="\/quiz\/practice\/games/, "a link serves without JavaScript");
    await doWork(ada, term, "First");
    assert(await offers("afterWork"));
  });

  it("opens a learner who was stored with no purse with the stars that they had", async () => {
    const child = await dressed(site), key = [playerIdOf(child)];
    const { purse: _, ...stored } = await site.store.get(learners, key);
    await site.store.set(learners, key, { ...stored, weeks: [{ monday: 4, stars: 176 }] });
    assert.match((await child.get("/me")).text, /You have 176 stars.*My progress/s);
    assert.match((await choose(child, "crown")).text, /You have 116 stars/);
  });
});

describe("spending stars", () => {
  const site = useSite();

  it("has a school year of things, each with its own picture", async () => {
    assert.deepEqual([OFFERS.length, OFFERS.reduce((sum, { price }) => sum + price, 0)], [68, 2300]);
    const visitor = site.visitor(), pictures = new Set();
    for (const { slot, thing } of OFFERS) {
      const outfit = withThing("", slot, thing);
      const { text } = await visitor.get(
        isLookSlot(slot) ? lookUrl(slot, outfit, "picture") : animalUrl({ nickname: 0, outfit }, "stand"),
      );
      assert.match(text, /^<svg(?!.*(undefined|NaN))/, thing);
      pictures.add(text);
    }
    assert.equal(pictures.size, OFFERS.length);
  });

  it("takes the price once, never more than there is, and lets a thing be taken off and put on again", async () => {
    const child = site.visitor();
    await giveStars(site, child, 70);
    await Promise.all([choose(child, "crown"), choose(child, "crown")]);
    assert.match(textOf((await choose(child, "rainbow")).text), /You have 10 stars Rainbow 50 stars to go/);
    assert.equal((await child.post("/me/stars", { slot: "eyes", thing: "crown" })).status, 400);
    assert.equal(await outfitInHeader(child), "f");
    await child.post("/me/stars", { slot: "head", thing: "" });
    assert.equal(await outfitInHeader(child), "0");
    await choose(child, "crown");
    await Promise.all([choose(child, "glasses"), choose(child, "bowTie")]);
    const { stars, things } = await purseOf(site, child);
    assert.deepEqual([stars, things.length], [0, 2]);
  });

  it("shows each player's own animal and look in matches", async () => {
    const [host, guest] = [await dressed(site, "cap", "sweets", "jelly"), await dressed(site, "bowTie", "gems")];
    const match = await startMatch(host, guest);
    await moveInMatch(host, match, 4);
    await moveInMatch(guest, match, 0);
    const { text } = await guest.get(match);
    assert.match(text, /\/face\/2000022/);
    assert.deepEqual(text.match(/marks\/[XO]\/\w+/g), ["marks/X/000002"]);
    const tetris = await guest.get(await startLinkMatch(host, guest));
    assert.deepEqual(tetris.text.match(/(?<=blocks\/sprite\/)\w+/g), ["0000006", "0000002"]);
    assert.doesNotMatch((await guest.get("/shooter/invaders")).text, /data-look/);
  });

  it("follows a new nickname and recovery code, and is downloaded and deleted with the player", async () => {
    const child = await dressed(site, "crown"), other = site.visitor();
    await child.post("/me/nickname");
    const offer = await child.get("/me/recovery/new");
    await press(child, offer, /^Use/);
    await other.post("/me/recover", { code: offer.text.match(/name="secret" value="(\w+)/)[1] });
    assert.deepEqual([await outfitInHeader(child), await outfitInHeader(other)], ["f", "f"]);
    const { tables } = JSON.parse((await other.get("/me/data")).text);
    assert.deepEqual([tables.practice[0].data.purse.stars, tables.profile[0].data.outfit], [440, "f"]);
    await deletePlayer(child);
    assert.deepEqual(await site.entries(), []);
  });

  it("follows a pupil to a new device after their PIN is reset", async () => {
    const [teacher, tablet, next] = [site.visitor(), site.visitor(), site.visitor()], term = await makeTerm(teacher);
    await signIn(tablet, term, "Ada Bell");
    await giveStars(site, tablet, 70);
    await choose(tablet, "crown");
    const { text } = await press(
      teacher,
      await teacher.get(`${term.path}/pupils/${term.pupils["Ada Bell"].id}`),
      "Reset PIN",
    );
    await signIn(next, term, "Ada Bell", text.match(/class="pin">(\d+)/)[1]);
    assert.deepEqual([await outfitInHeader(next), (await purseOf(site, next)).stars], ["f", 10]);
  });
});
