import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as v from "valibot";
import { migrate, moveOut } from "../../../routes/_store/migrations.ts";
import { useSite } from "../../support/site.ts";

const retired = { name: "retired", version: 1, schema: v.number(), lifetimeMs: 60_000 };
const texts = { name: "texts", version: 2, schema: v.string(), lifetimeMs: 60_000, migrate: String };

describe("a migration", () => {
  const site = useSite();
  const fill = (table, count) =>
    site.store.transact((t) => Array.from({ length: count }, (_, at) => t.set(table, [at], at)));

  it("that empties a table is finished by the next start, wherever it was cut short", async () => {
    const migrations = [moveOut(retired, (store, { key, value }) => store.set(texts, key, `${value}`))];
    await fill(retired, 230);
    for (const calls of [1, 2, 3, 4, 101]) {
      site.database.failAt = site.database.calls + calls;
      await assert.rejects(migrate(site.store, [{ migrations }]), /unplugged/);
    }
    site.database.failAt = undefined;
    await migrate(site.store, [{ migrations }]);
    assert.deepEqual(
      (await site.entries()).map(({ key, value }) => [...key, value.data]),
      Array.from({ length: 230 }, (_, at) => ["texts", at, `${at}`]),
    );
    site.database.calls = 0;
    await migrate(site.store, [{ migrations }]);
    assert.equal(site.database.calls, 1);
  });
});
