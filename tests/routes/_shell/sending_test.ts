import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { gunzipSync } from "node:zlib";
import { Hono } from "hono";
import { arcadePage, shellProps } from "../../../routes/_runs/game_page.tsx";
import { counting, islandProps } from "../../support/counting_game.ts";
import { handIn } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { textOf } from "../../support/visitor.ts";

describe("a page", () => {
  const site = useSite();
  async function player(headers) {
    const visitor = site.visitor(headers);
    await visitor.post("/me/nickname");
    return visitor;
  }
  const valuesOf = (text, name) => new Set(text.match(new RegExp(`(?<=name="${name}" value=")[^"]*`, "g")));

  it("holds each visitor's own owner and each page's own token", async () => {
    const visitors = [await player(), await player(), site.visitor()], owners = [], tokens = [];
    for (const path of ["/quiz", "/quiz/sprint", "/me", "/tictactoe?moves=51"]) {
      for (const visitor of visitors) {
        const { text } = await visitor.get(path);
        owners.push(...valuesOf(text, "for").difference(new Set(["anyone"])));
        tokens.push(...valuesOf(text, "once"));
      }
    }
    const [first, second] = owners;
    assert.notEqual(first, second);
    assert.deepEqual(owners, Array(4).fill([first, second, "new"]).flat());
    assert.deepEqual([tokens.length, new Set(tokens).size], [12, 12]);
  });

  it("follows the decimal mark within one language", async () => {
    const marked = async (tag) => {
      const visitor = site.visitor({ "accept-language": tag });
      const paper = await visitor.post("/quiz", { skill: "decimals-add", count: 4, seed: 3 });
      return textOf(
        (await visitor.post(paper.path, [["answer", "999"]])).text.match(/class="explanation".*?<\/ol>/s)[0],
      );
    };
    const [british, german] = [await marked("en-GB"), await marked("en-DE")];
    assert.match(british, /\d\.\d/);
    assert.doesNotMatch(german, /\d\.\d/);
  });

  it("shows each child the answer that they typed", async () => {
    for (const zeros of ["0", "00"]) {
      const visitor = site.visitor(), paper = await visitor.post("/quiz", { count: 1, seed: 3 });
      const [, right] = (await handIn(visitor, paper, 0)).text.match(/class="given">(\d+)</);
      const again = await visitor.post("/quiz", { count: 1, seed: 3 });
      const { text } = await visitor.post(again.path, { answer: zeros + right });
      assert(text.includes("Accuracy: 100%") && text.includes(`class="given">${zeros}${right}<`));
    }
  });

  it("gives an island its own player's props", async () => {
    const names = [];
    for (const visitor of [await player(), site.visitor()]) {
      names.push(islandProps((await visitor.get("/tetris")).text).player);
    }
    assert.deepEqual(names.map(({ length }) => length), [16, 0]);
  });
});

describe("an island's props", () => {
  const caption = "</script><!--<script>";
  const show = (c) => arcadePage(c, counting, { ...shellProps(c, counting), caption }, null);
  const site = useSite({ features: [{ routes: () => new Hono().get("/", show) }] });

  it("stay text, whatever they hold", async () => {
    assert.equal(islandProps((await site.visitor().get("/")).text).caption, caption);
  });
});

describe("a download", () => {
  const site = useSite();

  it("is compressed for a browser that takes gzip, and decompresses to the same file", async () => {
    const ask = (headers) =>
      site.app(new Request("http://recess.test/quiz/worksheet.txt?count=200&seed=1", { headers }));
    const [plain, compressed] = [await ask({}), await ask({ "accept-encoding": "gzip" })];
    assert.deepEqual([plain, compressed].map(({ headers }) => headers.get("content-encoding")), [null, "gzip"]);
    assert.deepEqual([...gunzipSync(await compressed.bytes())], [...await plain.bytes()]);
  });
});
