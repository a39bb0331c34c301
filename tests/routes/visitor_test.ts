// Nothing reaches the wrong child. A new route is covered by being mounted.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { parseTag } from "../../routes/_shell/visitor/protocol.ts";
import { hashToken } from "../../routes/_shell/visitor/tokens.ts";
import { FEATURES } from "../../routes/app.ts";
import { fillPath, ROUTES, storeEverything, TERM_NAME, TYPED } from "../support/everything.ts";
import { press } from "../support/forms.ts";
import { useSite } from "../support/site.ts";
import { makeTerm, signIn } from "../support/term.ts";
import { roleText, textOf } from "../support/visitor.ts";

const ANONYMOUS = FEATURES.flatMap(({ isAnonymous, routes }) => isAnonymous ? routes().routes : []);
/** An address that holds a teacher's secret acts for whoever has that. */
const PERSONAL = ROUTES.filter(({ path }) =>
  !ANONYMOUS.some((route) => route.path === path) && !path.includes(":secret")
);

const nameOf = ({ cookies }) => parseTag(cookies.get("visitor")).name;
const secretOf = ({ cookies }) => cookies.get("players").split("-")[0];

describe("the visitor", () => {
  const site = useSite();

  function copyOf({ cookies }) {
    const device = site.visitor();
    for (const cookie of cookies) device.cookies.set(...cookie);
    return device;
  }

  /** Sends a route what a page that was made for `owner` would. */
  function sendAs(owner, device, { method, path }, world, by = "link") {
    const address = fillPath(path, world);
    if (method === "GET") {
      return by === "link" ? device.get(`${address}?visitor=${owner}`) : device.get(address, { "recess-for": owner });
    }
    if (!path.includes("/runs")) return device.post(address, { ...TYPED, slot: 2, for: owner });
    return device.postJson(address, {
      ...Object.values(world.runs).find(({ url }) => url === address)?.next,
      player: owner,
    });
  }

  it("is checked on every route, for a page that was made for another", async () => {
    const world = await storeEverything(site);
    const before = await site.entries();
    for (const playing of [world.friend, world.child]) {
      for (const route of PERSONAL.filter(({ path }) => path !== "/language")) {
        for (const by of route.method === "GET" ? ["link", "htmx"] : ["form"]) {
          const { status, text } = await sendAs(nameOf(world.loner), copyOf(playing), route, world, by);
          const name = `${route.method} ${route.path} by ${by}: ${status}`;
          assert(by === "form" ? status >= 400 && status < 500 : text.includes("Whose page is this?"), name);
        }
      }
    }
    assert.deepEqual(await site.entries(), before);
  });

  it("is named by every link and form of every page", async () => {
    const world = await storeEverything(site);
    for (const { path } of PERSONAL.filter(({ method }) => method === "GET")) {
      if (path === "/whose") continue; // only a script loads it
      const { html } = await copyOf(world.owner).get(fillPath(path, world)), name = nameOf(world.owner);
      const links = html.match(/<a [^>]*href="\/[^>]*>/g) ?? [];
      const forms = html.match(/<form(?![^>]*"\/language").*?<\/form>/gs) ?? [];
      assert.deepEqual(
        [...links, ...forms].filter((one) => !one.includes(name) && !one.includes('"anyone"')),
        [],
        path,
      );
    }
  });

  const ENDINGS = {
    "a new PIN": ({ path, pupils }) => `${path}/pupils/${pupils[TERM_NAME].id}/pin`,
    "removal": ({ path, pupils }) => `${path}/pupils/${pupils[TERM_NAME].id}/remove`,
    "the class's deletion": ({ path }) => `${path}/delete`,
  };
  for (const [ending, addressIn] of Object.entries(ENDINGS)) {
    it(`is no longer a pupil on any route after ${ending}`, async () => {
      const world = await storeEverything(site), { child, owner, term } = world;
      await child.post("/tictactoe/save?moves=5", { slot: 1 });
      await owner.post(addressIn(term));
      const before = await site.entries();
      for (const route of PERSONAL) {
        const device = copyOf(child), name = `${route.method} ${route.path}`;
        const { status, text } = await sendAs(nameOf(child), device, route, world);
        assert(status < 500 && (status >= 400 || route.path === "/language"), `${name}: ${status}`);
        assert(!text.includes(TERM_NAME) && !device.cookies.has("players") && !device.cookies.has("signed-in"), name);
      }
      assert.deepEqual(await site.entries(), before);

      const told = await copyOf(child).get("/tetris");
      assert.match(textOf(told.text), /You have been signed out/);
      assert.equal(told.text.includes(term.link), ending !== "the class's deletion");
      assert.equal((await site.visitor().post("/me/recover", { code: secretOf(child) })).status, 422);
      child.cookies.delete("signed-in");
      assert.equal((await child.post("/tictactoe/load", { slot: 1 })).status, 422);
    });
  }

  it("keeps a pupil's saves through a new PIN", async () => {
    const [teacher, tablet] = [site.visitor(), site.visitor()], term = await makeTerm(teacher);
    await signIn(tablet, term, "Ada Bell");
    await tablet.post("/tictactoe/save?moves=5", { slot: 1 });
    const { text } = await teacher.post(`${term.path}/pupils/${term.pupils["Ada Bell"].id}/pin`);
    await signIn(tablet, term, "Ada Bell", text.match(/class="pin">(\d+)/)[1]);
    assert.equal((await tablet.post("/tictactoe/load", { slot: 1 })).path, "/tictactoe?moves=5");
  });

  it("leaves the address bar, and a link's owner can carry on in one press", async () => {
    const tablet = site.visitor();
    await tablet.post("/me/players");
    const first = nameOf(tablet), code = secretOf(tablet).slice(0, 4);
    assert.equal((await tablet.get(`/tictactoe?visitor=${first}&moves=5`)).path, "/tictactoe?moves=5");
    await tablet.post("/me/players");
    const shown = await press(tablet, await tablet.get(`/me/recovery?visitor=${first}`), /^Carry on as/);
    assert.deepEqual([shown.path, shown.text.includes(`>${code}-`)], ["/me/recovery", true]);
  });

  it("cannot erase or move a pupil's player, even on a device that has only its secret", async () => {
    const [tablet, home] = [site.visitor(), site.visitor()];
    await signIn(tablet, await makeTerm(site.visitor()), "Ada Bell");
    await home.post("/me/recover", { code: secretOf(tablet) });
    const before = await site.entries();
    assert.doesNotMatch((await tablet.get("/me")).text, /Delete my data|Show my recovery code/);
    for (const device of [tablet, home]) {
      for (const path of ["/me/delete", "/me/recovery/new"]) {
        const { text } = await device.post(path, { player: hashToken(secretOf(tablet)), secret: "A".repeat(28) });
        assert.match(roleText(text, "alert"), /belongs to a class/);
      }
    }
    assert.deepEqual(await site.entries(), before);
  });

  it("takes a pupil off the device when another player is chosen", async () => {
    const tablet = site.visitor();
    await signIn(tablet, await makeTerm(site.visitor()), "Ada Bell");
    const pupil = secretOf(tablet);
    await tablet.post("/me/players");
    assert(![...tablet.cookies.values()].join().includes(pupil) && !tablet.cookies.has("signed-in"));
  });

  it("is nobody after a deletion, which says whose data went and asks who plays next", async () => {
    const tablet = site.visitor();
    await tablet.post("/tictactoe/save?moves=5", { slot: 1 });
    const [, second] = (await tablet.post("/me/players")).text.match(/<h1>(.*?)</);
    const after = await press(tablet, await tablet.get("/me/delete"), "Delete for good");
    assert.equal(roleText(after.text, "status"), `${second} and all their data have been deleted.`);
    assert.match(after.text, /^(?!.*Playing now).*Who plays next\?/);
    assert.equal((await tablet.post("/tictactoe/load", { slot: 1 })).status, 422);
    await press(tablet, after, /\d\d$/);
    assert.equal((await tablet.post("/tictactoe/load", { slot: 1 })).path, "/tictactoe?moves=5");
  });

  it("costs a pupil's home page three round trips at most", async () => {
    const tablet = site.visitor();
    await signIn(tablet, await makeTerm(site.visitor()), "Ada Bell");
    await tablet.post("/tictactoe/save?moves=5", { slot: 1 });
    assert(await site.countTrips(() => tablet.get("/")) <= 3);
  });
});
