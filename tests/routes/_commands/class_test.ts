import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { runDeno, useScratch } from "../../support/process.ts";
import { makeClass, sitClass } from "../../support/quiz.ts";
import { entriesOf } from "../../support/site.ts";
import { makeTerm, signIn } from "../../support/term.ts";
import { textOf } from "../../support/visitor.ts";

describe("the class and stored commands", () => {
  const scratch = useScratch();
  const task = (...args) =>
    runDeno(["task", "--quiet", ...args], { env: { RECESS_DB: scratch.path("db"), RECESS_URL: "https://r.example" } });

  it("list, relink and remove both kinds of class while the site runs, and count what is stored", async () => {
    const server = await scratch.serve();
    const teacher = server.visitor();
    const oneOff = await makeClass(teacher);
    await sitClass(server.visitor(), oneOff.link, "Ann", 1);
    const term = await makeTerm(teacher);
    await signIn(server.visitor(), term, "Bo Chen");
    const status = async (path) => (await server.visitor().get(path)).status;

    assert.match(
      (await task("class", "list")).output,
      new RegExp(
        `^Code .*\\n${term.code} +term +[\\d-]{10} +3  3B\\n${oneOff.code} +one-off +[\\d-]{10} +1  \\S.*\\n$`,
      ),
    );
    const stored = (await task("stored")).output;
    assert.match(stored, /^term-sitting +1 +1 kB$/m);
    assert.match(stored, /^Players: 2\.\n.*db takes [\d,]+ kB on its disk/m);

    for (const [code, old] of [oneOff, term].map(({ code, secret }) => [code, `/teach/${code}/key/${secret}`])) {
      const { output } = await task("class", "link", code.toLowerCase());
      const [, path, secret] = output.match(/^https:\/\/r\.example([^#\s]+)#?(\S*)$/m);
      const page = await (secret ? server.visitor().post(path, { secret }) : server.visitor().get(path));
      assert.deepEqual([page.status, await status(old)], [200, 404]);
      assert(textOf(page.text).includes(`PIN ${output.match(/PIN: (\d{6})/)[1]}`));
    }

    assert.match((await task("class", "remove", term.code)).error, /would delete "3B" .*\(3\).*add --force/);
    assert.equal(await status(term.link), 200);
    for (const { code } of [oneOff, term]) assert.equal((await task("class", "remove", code, "--force")).code, 0);
    using kv = await Deno.openKv(scratch.path("db"));
    assert.deepEqual((await entriesOf(kv)).map(({ key }) => key[0]), []);
    assert.match((await task("class", "link", term.code)).error, /^No class has the code/);
  });

  it("say how they are used, and make no database where there is none", async () => {
    assert.equal((await task("class", "link")).code, 2);
    assert.match((await task("class", "list")).error, /no database at/);
    assert.deepEqual([...Deno.readDirSync(scratch.path())], []);
  });
});
