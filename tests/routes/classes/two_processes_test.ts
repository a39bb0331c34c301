import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { spawnServer } from "../../support/process.ts";
import { filledIn, makeClass } from "../../support/quiz.ts";
import { textOf } from "../../support/visitor.ts";

describe("a class on two server processes with one database", () => {
  it("records 40 pupils from one address who start and submit at once", async () => {
    const folder = await Deno.makeTempDir();
    const servers = [];
    try {
      for (let count = 0; count < 2; count++) servers.push(await spawnServer({ RECESS_DB: `${folder}/db` }));
      const teacher = servers[0].visitor();
      const { link, results } = await makeClass(teacher);
      const pupils = Array.from({ length: 40 }, (_, index) => servers[index % 2].visitor());
      const pages = await Promise.all(pupils.map((pupil, index) => pupil.post(link, { name: `Pupil ${index}` })));
      // Each submits through the process that they did not start on.
      const marked = await Promise.all(
        pupils.map((pupil, index) =>
          pupil.post(servers[1 - index % 2].url + pages[index].path, filledIn(pages[index], 1))
        ),
      );
      for (const { text } of marked) assert.match(text, /Accuracy: 80%/);
      assert.match(textOf((await teacher.get(results)).text), /40 Finished 80%/);
    } finally {
      await Promise.all(servers.map((server) => server.stop()));
      await Deno.remove(folder, { recursive: true });
    }
  });
});
