import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { POINT_NOTATION, readAnswerFile } from "../../../engines/maths/mod.ts";
import { read as parse } from "../../support/maths.ts";

const placesOf = (answers, labels = []) =>
  answers.map((answer, index) => ({ question: parse(`${answer} + 0`), label: labels[index] }));
const read = (text, places = placesOf([7, 11, 2])) => readAnswerFile(text, places, POINT_NOTATION);
const paired = (text, places) => read(text, places).answers.map((answer) => answer?.text ?? "").join("|");

describe("reading an answer file", () => {
  it("takes answers that are bare, numbered, or after their questions", () => {
    const files = ["7\n11\n2\n", "7\r\n\r\n11\r\n\r\n2", "1. 7\n2. 11\n3. 2", "1.7\n2.11\n3.2", "1、7\n2、11\n3、2"];
    for (const text of [...files, "Answer1: 7\nAnswer2: 11\nAnswer3: 2", "3 + 4 = 7\n5 + 6 = __11__\n1 + 1 = 2"]) {
      assert.equal(paired(text), "7|11|2", text);
    }
  });

  it("keeps decimals and mixed numbers that only look numbered", () => {
    assert.equal(paired("1.5\n2.5\n3.25", placesOf(["1.5", "2.5", "3.25"])), "1.5|2.5|3.25");
    assert.equal(paired("1 1/2\n2 1/2", placesOf(["1.5", "2.5"])), "1 1/2|2 1/2");
  });

  it("keeps later answers in place when one is left out", () => {
    for (const text of ["7\n\n2", "1. 7\n2.\n3. 2", "3. 2\n1. 7", "1.7\n3.2", "3 + 4 = 7\n5 + 6 =\n1 + 1 = 2"]) {
      assert.equal(paired(text), "7||2", text);
    }
    assert.equal(paired("\n11\n2"), "|11|2");
  });

  it("skips a heading", () => {
    for (const text of ["Answers\n\n7\n11\n2", "20990007\n1. 7\n2. 11\n3. 2"]) assert.equal(paired(text), "7|11|2");
    assert.equal(paired("Answers\n\n7\n11"), "7|11|");
    assert.equal(paired("seven\n11\n2"), "seven|11|2");
  });

  it("skips an id and a count above bare answers only if more are then right", () => {
    for (const text of ["20990007\n7\n11\n2", "20990007\n3\n7\n11\n2"]) assert.equal(paired(text), "7|11|2");
    assert.equal(read("20990007\n1\n1\n1").strays.length, 1);
  });

  it("goes by the questions' own numbers, or by position where they repeat", () => {
    assert.equal(paired("12. 11\n11. 7", placesOf([7, 11], [11, 12])), "7|11");
    assert.equal(paired("1. 7\n2. 11", placesOf([7, 11], [11, 12])), "7|11");
    assert.equal(paired("1. 7\n2. 11\n1. 2", placesOf([7, 11, 2], [1, 2, 1])), "7|11|2");
  });

  it("reports answers that belong to no question", () => {
    assert.deepEqual(read("7\n11\n2\n9").strays.map(({ line }) => line), [4]);
    assert.deepEqual(read("1. 7\n9. 11").strays.map(({ line }) => line), [2]);
  });

  it("gives every question a place, whatever the text", async () => {
    const text = fc.string({ unit: fc.constantFrom(..."0123 .)=/a\n\n"), maxLength: 30 });
    await fc.assert(fc.property(text, (each) => read(each).answers.length === 3), { seed: 7, numRuns: 500 });
  });
});
