import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { createReadStream, readFileSync } from "node:fs";
import { readBackup, restoreEntries } from "../../../routes/_store/backup/entries.ts";
import { FEATURES } from "../../../routes/app.ts";
import { migrate } from "../../../routes/_store/migrations.ts";
import { press } from "../../support/forms.ts";
import { makeClass } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { makeTerm } from "../../support/term.ts";

const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url);

describe("a teacher's secret", () => {
  const site = useSite();
  const isStored = async (secret) => JSON.stringify(await site.entries()).includes(secret);

  it("is not in the database, and its link is on My page and opens anywhere", async () => {
    const teacher = site.visitor();
    const [oneOff, term] = [await makeClass(teacher), await makeTerm(teacher)];
    for (const { secret } of [oneOff, term]) assert(!await isStored(secret));
    assert((await teacher.get("/me")).text.includes(oneOff.path));
    assert.equal((await site.visitor().get(oneOff.path)).status, 200);
  });

  it("leaves a database of release 1 at the first start, and its link and My page still open the class", async () => {
    const { now, cookies, links } = JSON.parse(readFileSync(fixture("release-1.json")));
    site.freeze(now);
    await restoreEntries(site.kv, readBackup(createReadStream(fixture("release-1.jsonl"))), site.now);
    const [, , code, secret] = links.results.split("/");
    const expiry = async () => (await site.kv.get(["class", code])).value.expiresAt;
    const before = await expiry();
    assert(await isStored(secret));
    await migrate(site.store, FEATURES);
    assert(!await isStored(secret));
    assert.equal(await expiry(), before);

    const teacher = site.visitor();
    for (const cookie of Object.entries(cookies.owner)) teacher.cookies.set(...cookie);
    const [mine] = (await teacher.get("/me")).text.match(/\/classes\/\w+\/\w+/);
    assert.equal((await site.visitor().get(mine)).status, 404);
    const linked = await press(teacher, await teacher.get(mine), "Make a secret results link");
    assert(linked.text.includes(`value="http://recess.test${mine}/results"`));
    for (const link of [links.results, mine]) assert.equal((await site.visitor().get(link)).status, 200);
  });
});
