import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { BEHIND_MS, Crowd, PATIENCE_MS } from "../../../routes/_shell/guards/crowd.ts";
import { profiles } from "../../../routes/_shell/visitor/profiles.ts";
import { BUSY_CALLS, HUNG_MS } from "../../../routes/_store/traffic.ts";
import { press } from "../../support/forms.ts";
import { answer, startRound } from "../../support/practice.ts";
import { hiddenOf } from "../../support/quiz.ts";
import { createSite } from "../../support/site.ts";

describe("a server with more to do than time for it", () => {
  let site, crowd, store, now;
  beforeEach(async () => {
    [store, now] = [{ isBusy: false }, 0];
    site = await createSite({ crowd: crowd = new Crowd(store, () => now) });
  });
  afterEach(() => site.close());

  /** Each request is answered with a redirect to "/done", and noted in `served` or `refused`. */
  function arrive(heard, method, path, headers) {
    return crowd.admit(new Request(`http://recess.test${path}`, { method, headers }), (turnedAway) => {
      heard[turnedAway ? "refused" : "served"].push(`${method} ${path}`);
      return new Response(null, { status: 303, headers: { location: "/done#top" } });
    });
  }
  const listener = () => ({ served: [], refused: [] });

  /** Lets a visitor's request reach the line, and its time run out there. */
  async function outwait(sending, ms) {
    await setTimeout(5);
    now += ms + 1;
    return await sending;
  }

  it("answers at once while it keeps up, and makes a line once its timers are late", async () => {
    const heard = listener();
    assert(arrive(heard, "GET", "/first") instanceof Response);
    now += BEHIND_MS + 1;
    const second = arrive(heard, "GET", "/second");
    assert.deepEqual(heard.served, ["GET /first"]);
    await second;
    assert.deepEqual(heard, { served: ["GET /first", "GET /second"], refused: [] });
  });

  it("takes the page that follows a post first, then posts, then pages, and never holds an asset", async () => {
    await arrive(listener(), "POST", "/earlier");
    const heard = listener();
    store.isBusy = true;
    const requests = [["GET", "/page"], ["POST", "/save"], ["GET", "/done"], ["GET", "/done"], ["GET", "/assets/a"]];
    const answers = requests.map((request) => arrive(heard, ...request));
    store.isBusy = false;
    await Promise.all(answers);
    assert.deepEqual(heard.served, ["GET /assets/a", "GET /done", "POST /save", "GET /page", "GET /done"]);
  });

  it("gives up on pages before posts, and never on a post that could not be sent again", async () => {
    const heard = listener();
    store.isBusy = true;
    const file = arrive(heard, "POST", "/file", { "content-type": "multipart/form-data; boundary=x" });
    const [post, page] = [arrive(heard, "POST", "/save"), arrive(heard, "GET", "/page")];
    await outwait(page, PATIENCE_MS.page);
    assert.deepEqual(heard.refused, ["GET /page"]);
    await outwait(post, PATIENCE_MS.post);
    store.isBusy = false;
    await file;
    assert.deepEqual(heard, { served: ["POST /file"], refused: ["GET /page", "POST /save"] });
  });

  it("turns a page away with a time to wait and a logged cause", async () => {
    store.isBusy = true;
    const { status, headers, text } = await outwait(site.visitor().get("/tictactoe"), PATIENCE_MS.page);
    assert.deepEqual([status, headers.get("retry-after"), headers.get("refresh")], [503, "5", "5"]);
    assert.match(text, /very busy.*open by itself/);
    assert.match(site.log[0], /"status":503.*other requests are waiting/);
  });

  it("hands a form back whole, and stores nothing of it", async () => {
    const visitor = site.visitor();
    store.isBusy = true;
    const fields = [["slot", "2"], ["name", `<b>"Mine"`]];
    const refused = await outwait(visitor.post("/tictactoe/save?moves=51", fields), PATIENCE_MS.post);
    assert.deepEqual([refused.status, refused.headers.get("retry-after")], [503, "5"]);
    assert.deepEqual(hiddenOf(refused).slice(0, 2).map(([name]) => name), ["slot", "name"]);
    assert(refused.text.includes("&lt;b>&quot;Mine&quot;") && !refused.headers.has("refresh"));
    assert.match((await outwait(visitor.postJson("/tetris/runs", {}), PATIENCE_MS.post)).json.error, /very busy/);
    assert.deepEqual(await site.entries(), []);
  });

  async function refuse(send) {
    store.isBusy = true;
    const refused = await outwait(send(), PATIENCE_MS.post);
    store.isBusy = false;
    return refused;
  }

  it("does not count the time that a handed-back answer waited as a child's slowness", async () => {
    const child = site.visitor();
    site.freeze();
    const asked = await startRound(child);
    site.advance(1000 + PATIENCE_MS.post);
    const once = await refuse(() => answer(child, asked));
    site.advance(20_000);
    const twice = await refuse(() => press(child, once, "Send it again"));
    site.advance(20_000);
    const { text } = await press(child, twice, "Send it again");
    assert(text.includes("Yes!") && !text.includes("It will come again"));
  });

  it("takes a handed-back form for a repeat, if a double tap's other half got through", async () => {
    const child = site.visitor();
    const setup = await child.get("/quiz");
    const started = await press(child, setup, "Start");
    const refused = await refuse(() => press(child, setup, "Start"));
    assert.equal((await press(child, refused, "Send it again")).path, started.path);
  });

  it("does not hand back another site's form, which one press would then send as its own", async () => {
    store.isBusy = true;
    const forged = site.visitor({ "sec-fetch-site": "cross-site" }).post("/me/delete", { player: "x" });
    assert.equal((await outwait(forged, PATIENCE_MS.post)).status, 403);
  });

  it("does not take a database that hangs for a busy one, so that pages which need none go on", async () => {
    const hung = await createSite({ hangs: true });
    hung.database.fault = "hang";
    const calls = Promise.allSettled(
      Array.from({ length: BUSY_CALLS.file }, (_, at) => hung.store.list(profiles, [at])),
    );
    assert(hung.store.isBusy);
    await setTimeout(HUNG_MS + 10); // due before the calls' own deadline
    assert(!hung.store.isBusy);
    await calls;
    await hung.close();
  });
});
