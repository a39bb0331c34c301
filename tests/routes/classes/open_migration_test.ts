import assert from "node:assert/strict";
import { createReadStream, readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { readBackup, restoreEntries } from "../../../routes/_store/backup/entries.ts";
import { migrate } from "../../../routes/_store/migrations.ts";
import { FEATURES } from "../../../routes/app.ts";
import { moveQuizzesByLink } from "../../../routes/classes/open/migration.ts";
import { postsOf, press } from "../../support/forms.ts";
import { deletePlayer, sitClass } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { textOf } from "../../support/visitor.ts";

const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url);

for (const release of ["release-1", "release-2"]) {
  describe(`a quiz by link that was stored with ${release}`, () => {
    const site = useSite();
    const { now, cookies, links } = JSON.parse(readFileSync(fixture(`${release}.json`)));
    const [, , code, secret] = links.results.split("/");

    async function restore() {
      site.freeze(now);
      await restoreEntries(site.kv, readBackup(createReadStream(fixture(`${release}.jsonl`))), site.now);
    }

    async function migrated(who) {
      await restore();
      await migrate(site.store, FEATURES);
      const visitor = site.visitor();
      for (const cookie of Object.entries(cookies[who])) visitor.cookies.set(...cookie);
      return visitor;
    }

    it("is migrated whole, wherever that is cut short, and leaves no secret and no retired entry", async () => {
      await restore();
      const { expiresAt } = (await site.kv.get(["class", code])).value;
      for (let calls = 1, isDone = false; !isDone; calls++) {
        site.database.failAt = site.database.calls + calls;
        isDone = await moveQuizzesByLink(site.store).then(() => true, () => false);
      }
      site.database.failAt = undefined;
      const entries = await site.entries();
      assert.deepEqual(entries.filter(({ key }) => key[0].startsWith("class")), []);
      assert(!JSON.stringify(entries).includes(secret));
      assert.equal((await site.kv.get(["term", code])).value.expiresAt, expiresAt);
      await sitClass(site.visitor(), links.class, "Bence");
      assert.match(
        textOf((await site.visitor().get(links.results)).text),
        /2 Finished 80% .*Bence 100%.* Pupil 李 60%/,
      );
    });

    it("takes its pupil's cookie for a sign-in once, and tells them their PIN", async () => {
      const pupil = await migrated("pupil");
      const marked = await pupil.get(`${links.class}/quiz`);
      assert.match(textOf(marked.text), /Accuracy: 60%.*your PIN: \d{4}/);
      await press(pupil, marked, "Done: next pupil");
      assert.equal((await pupil.get(`${links.class}/quiz`)).path, links.class);
    });

    it("opens from its maker's My page and nobody else's, and goes with their data", async () => {
      const owner = await migrated("owner");
      const { action, fields } = postsOf(await owner.get("/me")).find(({ action }) => action === `/classes/${code}`);
      assert.equal((await site.visitor().post(action)).status, 404);
      assert.equal((await owner.post(action, fields)).path, `/teach/${code}`);
      assert.equal((await site.visitor().get(links.results)).status, 200);
      await deletePlayer(owner);
      assert.equal((await site.visitor().get(links.results)).status, 404);
    });

    it("ends its links with its maker's recovery code", async () => {
      const owner = await migrated("owner");
      const [{ action, fields }] = postsOf(await owner.get("/me/recovery/new")).filter(({ action }) =>
        /new$/.test(action)
      );
      await owner.post(action, fields);
      assert.equal((await site.visitor().get(links.results)).status, 404);
      assert.equal((await owner.post(`/classes/${code}`)).path, `/teach/${code}`);
    });
  });
}
