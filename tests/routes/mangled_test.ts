import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { createRandom } from "../../engines/random.ts";
import { fillPath, ROUTES, storeEverything } from "../support/everything.ts";
import { useSite } from "../support/site.ts";

// A longer run: FUZZ_ROUNDS=500 FUZZ_SEED=7 deno test -A --no-check tests/routes/mangled_test.ts
const ROUNDS = Number(Deno.env.get("FUZZ_ROUNDS") ?? 12);
const SEED = Number(Deno.env.get("FUZZ_SEED") ?? 1);

const MARKUP = "<marquee>";
const ODD = [
  "",
  " ",
  "0",
  "1",
  "2",
  "60",
  "-1",
  "1e309",
  "NaN",
  "0.5",
  "9".repeat(30),
  "１２",
  "on",
  "add",
  "null",
  "__proto__",
  "constructor",
  "%",
  "%E0%A4%A",
  "\0",
  "\r\n",
  "\ud800",
  "李".repeat(900),
  "A".repeat(3000),
  "(".repeat(200),
  "1/0",
  "1 + 1 =",
  `">${MARKUP}`,
];
const HEADERS = [
  "cookie",
  "accept",
  "accept-language",
  "accept-encoding",
  "content-type",
  "referer",
  "hx-request-type",
];
const FORM_PAGES = [
  "/tictactoe/opponent",
  "/tictactoe/load",
  "/tictactoe?moves=5",
  "/quiz",
  "/quiz/sprint",
  "/quiz/worksheet",
  "/quiz/import",
  "/quiz/practice/add",
  "/me",
];

describe("mangled input", () => {
  const site = useSite();

  it("gets no 500 and no markup back from any route", async () => {
    const random = createRandom(SEED);
    const world = await storeEverything(site);
    // The names worth sending are those that the site's own forms use, and those that only addresses hold.
    const pages = await Promise.all(
      [...FORM_PAGES, world.match, world.classroom.path, world.classroom.link].map((path) => world.owner.get(path)),
    );
    const found = [...pages, world.sprint, world.open].flatMap(({ text }) => text.match(/(?<= name=")\w+/g));
    const names = [
      ...new Set([...found, "start", "tally", "seed", "since", "seen", "square", "name", "notice", "saved", "done"]),
    ];
    const pairs = () => Array.from({ length: random.int(0, 5) }, () => [random.pick(names), random.pick(ODD)]);

    function bodyFor(address) {
      const run = Object.values(world.runs).find(({ url }) => url === address);
      const kind = random.int(0, 5);
      if (run && kind > 0) {
        const odd = random.pick([...ODD, -1, 2 ** 53, null, [], {}, true]);
        return JSON.stringify({ ...run.next, [random.pick(Object.keys(run.next))]: odd });
      }
      if (kind === 0) return Uint8Array.from({ length: random.int(0, 200) }, () => random.int(0, 255));
      if (kind === 1) return JSON.stringify(Object.fromEntries(pairs()));
      if (kind > 2) return new URLSearchParams(pairs());
      const form = new FormData();
      for (const [name, value] of [...pairs(), ["file", random.pick(ODD)]]) {
        form.append(name, new File([value], value.slice(0, 9)));
      }
      return form;
    }

    // What destroys goes last, so that the other routes meet stored things.
    const destroys = ({ path }) => Number(/delete|remove|leave|closed/.test(path));
    for (const { method, path } of ROUTES.toSorted((a, b) => destroys(a) - destroys(b))) {
      for (let round = 0; round < ROUNDS; round++) {
        const spoilt = path.replace(
          /:\w+/g,
          (name) => random.int(0, 5) ? name : encodeURIComponent(random.pick(ODD).toWellFormed()),
        );
        const address = fillPath(spoilt, world);
        const visitor = site.visitor();
        for (const cookie of (path.startsWith("/c/") ? world.pupil : world.owner).cookies) {
          visitor.cookies.set(...cookie);
        }
        const headers = random.int(0, 3) ? {} : {
          [random.pick(HEADERS)]: random.pick(["partial", "players=;language=%", ";q=x,,", "multipart/form-data"]),
        };
        const url = `${address}?${new URLSearchParams(pairs())}${random.pick(["", "", "&%", "&=&="])}`;
        const { status, text, headers: sent } = await visitor.request(url, {
          method,
          headers,
          body: method === "POST" ? bodyFor(address) : undefined,
        });
        assert(status < 500, `${method} ${url.slice(0, 300)}\n${site.log.at(-1)}`);
        assert(!(sent.get("content-type")?.includes("html") && text.includes(MARKUP)), `${method} ${path}`);
        site.advance(500); // so that no rate limit answers in the route's place
      }
    }
  });
});
