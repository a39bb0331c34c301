// Walks the site as its people, and tries every form that it finds. A new route is covered by being mounted.
import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { hashToken } from "../../routes/_shell/visitor/tokens.ts";
import { fillPath, ROUTES, storeEverything, TYPED } from "../support/everything.ts";
import { linksOf, postsOf, press } from "../support/forms.ts";
import { useSite } from "../support/site.ts";
import { roleText } from "../support/visitor.ts";

/** Islands post JSON to these, and their own tests cover a switched player and a repeat. A download or a worksheet stores nothing. */
const NO_FORM =
  /^\/quiz\/worksheet$|\/runs$|\/runs\/:run$|\/fumen$|\.txt$|\/tetris\/match\/:id\/(ready|unready|claim|play)$|\/saves\/clear$/;
/** Every real-time game mounts the same form, which is tried in Tetris. */
const SAME_FORM = /(?<!^\/tetris)\/saves\/back$/;

const PATTERNS = new Map(
  ROUTES.map(({ path }) => [path, new RegExp(`^${path.replace(/:\w+(\{[^}]*\})?/g, "[^/]+")}$`)]),
);

function routeOf(method, address) {
  const [path] = address.split("?");
  return ROUTES.find((route) => route.method === method && PATTERNS.get(route.path).test(path))?.path;
}

function changedKeys(before, after) {
  if (before === after) return [];
  return [...new Set([...before.keys(), ...after.keys()])].filter((key) =>
    !isDeepStrictEqual(before.get(key), after.get(key))
  );
}

describe("every form", () => {
  const site = useSite();
  /** The database as it was last read, which holds until something commits. */
  let known;
  /** An entry that has not been written is the same object, and so is quick to compare. */
  const values = new Map();
  beforeEach(() => values.clear());
  async function stored() {
    if (known?.kv !== site.kv || known.commits !== site.database.commits) {
      const entries = new Map((await site.entries()).map(({ key, value, versionstamp }) => {
        const name = JSON.stringify(key), version = `${name} ${versionstamp}`;
        if (!values.has(version)) values.set(version, value);
        return [name, values.get(version)];
      }));
      known = { kv: site.kv, commits: site.database.commits, entries };
    }
    return known.entries;
  }
  function copyOf(cookies) {
    const visitor = site.visitor();
    for (const cookie of cookies) visitor.cookies.set(...cookie);
    return visitor;
  }

  async function restore(entries) {
    if (entries === await stored()) return;
    for (const key of changedKeys(entries, await stored())) {
      await (entries.has(key) ? site.kv.set(JSON.parse(key), entries.get(key)) : site.kv.delete(JSON.parse(key)));
    }
    known.entries = entries;
  }

  /** Calls `attempt` for each button that posts, on the pages that links and earlier posts lead to. */
  async function walk(attempt) {
    const world = await storeEverything(site);
    site.freeze();
    const start = await stored();
    const people = [...Object.values(world).filter((one) => one?.cookies), site.visitor()];
    const tried = new Set();

    async function tryForms(person, cookies, page, entries) {
      for (const post of postsOf(page, TYPED)) {
        const route = routeOf("POST", post.action);
        const name = `${route} ${
          post.fields.map(([name]) => name).filter((name, at, all) => all.indexOf(name) === at)
        }`;
        if (tried.has(`${person} ${name}`)) continue;
        tried.add(`${person} ${name}`).add(route);
        await restore(entries);
        await attempt({ ...post, name: `${post.label} (${route}) by person ${person}`, cookies });
        await restore(entries);
        const visitor = copyOf(cookies);
        const next = await visitor.post(post.action, post.fields);
        assert(next.status < 500, `${name}\n${site.log.at(-1)}`);
        await tryForms(person, visitor.cookies, next, await stored());
      }
    }

    for (const [person, { cookies }] of people.entries()) {
      const addresses = ROUTES.filter(({ method }) => method === "GET").map(({ path }) => fillPath(path, world));
      const seen = new Set();
      addresses.push(...world.morePages);
      for (const address of addresses) {
        await restore(start);
        const page = await copyOf(cookies).get(address);
        for (const link of linksOf(page)) {
          const kind = `${routeOf("GET", link)} ${[...new URL(link, "http://recess.test").searchParams.keys()].at(-1)}`;
          if (!seen.has(kind) && seen.add(kind)) addresses.push(link);
        }
        await tryForms(person, cookies, page, start);
      }
    }
    const posting = ROUTES.filter(({ method, path }) =>
      method === "POST" && !NO_FORM.test(path) && !SAME_FORM.test(path)
    );
    assert.deepEqual(posting.map(({ path }) => path).filter((path) => !tried.has(path)), []);
  }

  it("has the effect of one when it is sent twice, and never acts for a child who took the device meanwhile", async () => {
    await walk(async ({ name, action, fields, cookies }) => {
      const before = await stored();
      const send = (visitor) =>
        visitor.request(action, { method: "POST", body: new URLSearchParams(fields), redirect: "manual" });
      await send(copyOf(cookies));
      const once = await stored();
      await send(copyOf(cookies));
      assert.deepEqual(changedKeys(once, await stored()), [], `repeated: ${name}`);

      await restore(before);
      const device = copyOf(cookies);
      await device.request("/me/players", { method: "POST", redirect: "manual" });
      const nextChild = hashToken(device.cookies.get("players").split("-")[0]);
      const theirs = async () =>
        [...await stored()].filter(([key, value]) =>
          value !== before.get(key) && JSON.stringify([key, value]).includes(nextChild)
        );
      const untouched = await theirs();
      await send(device);
      assert.deepEqual(await theirs(), untouched, `switched: ${name}`);
    });
  });

  it("says whose page it is, keeps the work, and goes on for that player in one press", async () => {
    const tablet = site.visitor();
    const [, first] = (await tablet.post("/me/players")).text.match(/<h1>(.*?)</);
    const form = await tablet.get("/tictactoe/save?moves=51");
    const [, second] = (await tablet.post("/me/players")).text.match(/<h1>(.*?)</);
    const asked = await press(tablet, form, "Save game", { slot: 4 });
    assert.equal(roleText(asked.text, "alert"), `This page is for ${first}, and ${second} is playing now.`);
    assert.match((await press(tablet, asked, `Carry on as ${first}`)).text, /Saved in slot 4/);
    assert.equal((await tablet.post("/tictactoe/load", { slot: 4 })).path, "/tictactoe?moves=51");
  });

  it("takes a newcomer's page after they have saved in another tab, but asks once someone else was chosen", async () => {
    const tablet = site.visitor();
    const form = await tablet.get("/tictactoe/save?moves=5");
    await tablet.post("/quiz", { count: 3 });
    assert.equal((await press(tablet, form, "Save game")).status, 200);
    await tablet.post("/me/players");
    assert.match(roleText((await press(tablet, form, "Save game")).text, "alert"), /was opened before/);
  });

  it("starts a new quiz from a page that Back brought, once the first is handed in", async () => {
    const child = site.visitor();
    const setUp = await child.get("/quiz");
    const first = await press(child, setUp, "Start");
    await press(child, first, "Submit answers");
    assert.match((await press(child, setUp, "Start")).text, /Submit answers/);
  });

  it("does not bring a deleted player back from another device", async () => {
    const phone = site.visitor();
    await phone.post("/tictactoe/save?moves=5", { slot: 1 });
    const [reader, writer] = [copyOf(phone.cookies), copyOf(phone.cookies)];
    const gone = hashToken(phone.cookies.get("players").split("-")[0]);
    await phone.post("/me/delete", { player: gone });
    await reader.get("/");
    assert(!reader.cookies.has("players"));
    assert.match((await writer.post("/tictactoe/save?moves=1", { slot: 1 })).text, /Saved in slot 1/);
    assert(![...(await stored()).keys()].join().includes(gone));
  });
});
