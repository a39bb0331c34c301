import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { CATALOGUES } from "../../../routes/_locales/catalogues.ts";

describe("the game's trademarked name", () => {
  it("stands in one entry of each catalogue", () => {
    const textsIn = (part) => typeof part === "object" ? Object.values(part).flatMap(textsIn) : [String(part)];
    for (const [language, catalogue] of Object.entries(CATALOGUES)) {
      const { title } = catalogue.tetris;
      const naming = textsIn(catalogue).filter((text) => text.includes(title) || /tetris/i.test(text));
      assert.deepEqual(naming, [title], language);
    }
  });
});
