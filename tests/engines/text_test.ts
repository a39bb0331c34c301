import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { decodeText, splitLines } from "../../engines/text.ts";

const hex = (digits) => Buffer.from(digits.replaceAll(" ", ""), "hex");

describe("decoding text", () => {
  it("reads UTF-8 and UTF-16, with or without a byte order mark", () => {
    for (const mark of ["", "\uFEFF"]) {
      const text = `${mark}12 × 3 题`;
      for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
        assert.equal(decodeText(bytes), "12 × 3 题");
      }
    }
  });

  it("reads GBK", () => {
    assert.equal(decodeText(hex("d7f7 d2b5 0a 31 a1a2 32 a1c1 33")), "作业\n1、2×3");
    assert.equal(decodeText(hex("cce2 c4bf 31")), "题目1");
  });

  it("tells the other legacy encodings by their signs", () => {
    for (const signs of ["a1d1 34 a1d2", "a1bf 34 a1c0", "817e 34 8180", "d7 34 f7"]) {
      assert.equal(decodeText(hex(`33 ${signs} 32`)), "3×4÷2");
    }
  });

  it("keeps UTF-8 that has one damaged byte", () => {
    assert.equal(decodeText(hex("33 c397 34 0a ff")), "3×4\n\uFFFD");
  });

  it("returns text for any bytes", async () => {
    await fc.assert(fc.property(fc.uint8Array(), (bytes) => typeof decodeText(bytes) === "string"), { seed: 1 });
  });
});

describe("splitting lines", () => {
  it("accepts LF, CRLF and CR, and keeps empty lines", () => {
    assert.deepEqual(splitLines("a\nb\r\n\rc\r\n"), ["a", "b", "", "c"]);
    assert.deepEqual(splitLines(""), []);
  });
});
