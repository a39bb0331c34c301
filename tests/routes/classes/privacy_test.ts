import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { cardPath } from "../../../routes/classes/pupil/card.tsx";
import { terms } from "../../../routes/classes/term/tables.ts";
import { fillPath, ROUTES, storeEverything, TERM_NAME } from "../../support/everything.ts";
import { press } from "../../support/forms.ts";
import { useSite } from "../../support/site.ts";
import { makeTerm, signIn } from "../../support/term.ts";
import { roleText, textOf } from "../../support/visitor.ts";

const NAMES = ["Ada Bell", "Ada Moss", "Bo Chen", "Bo Cole", "Réka Tóth", "王小明"];

describe("children's names", () => {
  const site = useSite();
  let teacher, term;
  beforeEach(async () => term = await makeTerm(teacher = site.visitor(), NAMES));
  const enter = (name, pin, device = site.visitor()) => device.post(term.link, { name, pin });
  const pinOf = (name) => term.pupils[name].pin;
  const wrongPin = () => ["0000", "1111", "2222"].find((pin) => NAMES.every((name) => pinOf(name) !== pin));
  const numberOf = async (name) =>
    textOf((await teacher.get(`${term.path}/cards`)).text).match(new RegExp(`${name} No\\. (\\d+)`))[1];
  async function cardOf(name) {
    const stored = await site.store.get(terms, [term.code]);
    return cardPath(stored, stored.pupils.find((pupil) => pupil.name === name));
  }

  it("are on no page that a code alone opens, and those pages are not indexed", async () => {
    const world = await storeEverything(site);
    for (const { method, path } of ROUTES.filter(({ path }) => path.includes(":term") && !path.includes(":key"))) {
      const address = fillPath(path, world), stranger = site.visitor();
      const { text } = await (method === "GET" ? stranger.get(address) : stranger.post(address, { pin: "x" }));
      assert(!text.includes(TERM_NAME.split(" ")[0]) && !text.includes("Classmate"), `${method} ${path}`);
      assert(!path.startsWith("/class/") || text.includes('content="noindex"'), path);
    }
  });

  it("sign a pupil in on a new device as they type them, and so does the card's number", async () => {
    const typings = [
      ["ada", "Ada Moss"],
      [" REKA ", "Réka Tóth"],
      ["小明", "王小明"],
      ["Bo Cole", "Bo Cole"],
      [await numberOf("Bo Chen"), "Bo Chen"],
    ];
    for (const [typed, name] of typings) {
      assert.match(textOf((await enter(typed, pinOf(name))).text), RegExp(`${name} Next`));
    }
  });

  it("are not given away by the message for a mismatch", async () => {
    const pages = [await enter("Ada", wrongPin()), await enter("Zed", pinOf("Ada Bell"))];
    assert.deepEqual(pages.map(({ status }) => status), [422, 422]);
    assert.equal(...pages.map(({ text }) => roleText(text, "alert")));
  });

  it("show as given names once a classmate has signed in on the device, until that one leaves the class", async () => {
    const tablet = site.visitor();
    const { text } = await press(tablet, await enter("Ada", pinOf("Ada Bell"), tablet), "Next pupil");
    const tiles = text.match(/(?<=\/pupils\/\w+"><bdi>)[^<]*/g).map((name) => name.replace(/\d+/, "N"));
    assert.deepEqual(tiles, ["Ada B.", "Ada M.", "Bo C. (N)", "Bo C. (N)", "Réka", "小明"]);
    await teacher.post(`${term.path}/pupils/${term.pupils["Ada Bell"].id}/remove`);
    assert.doesNotMatch((await tablet.get(term.link)).text, /Réka/);
  });

  it("show without the family name where that comes first", async () => {
    teacher.cookies.set("zone", "Europe/Budapest");
    const hungarian = await makeTerm(teacher, ["Kovács Réka", "Nagy Réka", "Tóth Bence"]), tablet = site.visitor();
    const { text } = await press(tablet, await signIn(tablet, hungarian, "Tóth Bence"), "Next pupil");
    assert.deepEqual(text.match(/(?<=\/pupils\/\w+"><bdi>)[^<]*/g), ["Bence", "K. Réka", "N. Réka"]);
  });

  it("cannot be guessed at length from new devices, which stops no known device and no card", async () => {
    site.freeze();
    const known = site.visitor();
    await signIn(known, term, "Ada Bell");
    for (let miss = 0; miss < 60; miss++) await enter(`Guess ${miss}`, wrongPin());
    assert.match(roleText((await enter("Bo", pinOf("Bo Chen"))).text, "alert"), /try again in 20 min/);
    assert.match((await signIn(known, term, "Bo Chen")).text, /To do/);
    const fresh = site.visitor();
    const offered = await fresh.post(`${term.link}/card`, { secret: `http://recess.test${await cardOf("Bo Cole")}` });
    assert.match((await press(fresh, offered, "Go")).text, /Bo Cole.*To do/);
    site.advance(20 * 60_000);
    assert.match((await enter("Bo", pinOf("Bo Chen"))).text, /To do/);
  });

  it("open from a card with its proof in the query too, which That is not me lets go of", async () => {
    const device = site.visitor(), [, proof] = (await cardOf("Bo Chen")).split("#");
    const offered = await device.get(`${term.link}/pupils/${term.pupils["Bo Chen"].id}?card=${proof}`);
    assert.doesNotMatch(offered.text, /name="pin"/);
    await press(device, offered, "That is not me");
    assert.equal((await press(device, offered, "Go")).status, 422);
  });
});

describe("a locked device", () => {
  const site = useSite();

  async function assertHoldsNothing(device, term) {
    const cookies = [...device.cookies];
    assert(!cookies.join().includes(term.secret));
    for (const [lost] of cookies) {
      const rest = cookies.filter(([name]) => name !== lost).map((pair) => pair.join("=")).join("; ");
      for (const cookie of [rest, rest.replace("-locked", "")]) {
        assert((await site.visitor({ cookie }).get(`${term.path}/cards`)).status >= 400, cookie);
      }
    }
    assert.equal((await device.post(`${term.path}/unlock`, { pin: term.teacherPin })).status, 200);
    assert((await device.get(`${term.path}/settings`)).text.includes(`/key#${term.secret}`));
  }

  it("holds nothing that opens the teacher's pages without the PIN", async () => {
    const device = site.visitor(), term = await makeTerm(device);
    await signIn(device, term, "Ada Bell");
    await assertHoldsNothing(device, term);
    await device.post(`${term.path}/lock`);
    await assertHoldsNothing(device, term);
  });

  it("that has the lent cookie is locked in the same way by its first page", async () => {
    const term = await makeTerm(site.visitor()), device = site.visitor();
    device.cookies.set("teacher", `${term.code}-${term.secret}`).set("lent", "-");
    await device.get("/");
    await assertHoldsNothing(device, term);
  });
});
