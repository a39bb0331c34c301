import assert from "node:assert/strict";
import { join } from "node:path";
import { afterEach, beforeEach, describe, it } from "node:test";
import { recordFinish } from "../../../routes/_runs/score_tables.ts";
import { Store } from "../../../routes/_store/store.ts";
import { runDeno } from "../../support/process.ts";
import { entriesOf } from "../../support/site.ts";

describe("the score command", () => {
  let folder;
  beforeEach(() => void (folder = Deno.makeTempDirSync()));
  afterEach(() => Deno.removeSync(folder, { recursive: true }));
  const score = (...args) => runDeno(["task", "--quiet", "score", ...args], { env: { RECESS_DB: join(folder, "db") } });

  it("lists a score, removes it by its replay's address, and then says that it is gone", async () => {
    const kv = await Deno.openKv(join(folder, "db"));
    const replayId = "A".repeat(20);
    const run = { playerId: "ann", game: "invaders", version: 1, options: {}, seed: 1 };
    const finish = { ...run, replayId, board: "invaders", unit: "points", value: 1230, at: Date.now() };
    await new Store(kv, Date.now).transact((transaction) => recordFinish(transaction, finish, Uint8Array.of(1)));
    const address = `/shooter/invaders/replays/${replayId}`;
    assert.match((await score("list")).output, new RegExp(`1\\. .*1,230 +${address}`));

    const removed = await score("remove", `https://games.example.org${address}`);
    assert.deepEqual([removed.code, removed.output], [0, "Removed 1,230 from invaders, with its replay.\n"]);
    assert.deepEqual(await entriesOf(kv), []);
    kv.close();
    const again = await score("remove", replayId);
    assert.equal(again.code, 1);
    assert.match(again.error, /No replay is stored/);
  });

  it("prints its usage for anything else", async () => {
    const { code, error } = await score("remove");
    assert.equal(code, 2);
    assert.match(error, /missing required argument 'REPLAY'.*Usage: deno task score remove/s);
  });
});
