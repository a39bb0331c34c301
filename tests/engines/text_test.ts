import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { splitLines } from "../../engines/text.ts";

describe("splitting lines", () => {
  it("accepts LF, CRLF and CR, and keeps empty lines", () => {
    assert.deepEqual(splitLines("a\nb\r\n\rc\r\n"), ["a", "b", "", "c"]);
    assert.deepEqual(splitLines(""), []);
  });
});
