import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { readBackup, restoreEntries, writeBackup } from "../../../routes/_store/backup/entries.ts";

const NOW = Date.now();
const HOUR_MS = 3_600_000;
const stored = (data, expiresAt = NOW + HOUR_MS) => ({ version: 1, expiresAt, data });
const read = (text) => Array.fromAsync(readBackup([new TextEncoder().encode(text)]));
const contents = async (kv) => (await Array.fromAsync(kv.list({ prefix: [] }))).map(({ key, value }) => [key, value]);

async function backupOf(entries) {
  using kv = await Deno.openKv(":memory:");
  for (const [key, value] of entries) await kv.set(key, value);
  let text = "";
  const counts = await writeBackup(kv, NOW, (part) => void (text += part));
  return { text, counts };
}

describe("a backup", () => {
  const entries = [
    [["bytes"], stored(Uint8Array.from({ length: 60_000 }, (_, index) => index))],
    ...Array.from({ length: 450 }, (_, index) => [["many", index], stored(index)]),
    [["odd", -0], stored({ text: '李\n\u2028"', far: Infinity, list: [null, -0] })],
  ];

  it("carries keys, bytes, odd numbers and expiry unchanged", async () => {
    using kv = await Deno.openKv(":memory:");
    await restoreEntries(kv, await read((await backupOf(entries)).text), () => NOW);
    assert.deepEqual(await contents(kv), entries);
  });

  it("holds all that is Recess's whatever the date, and counts what is not", async () => {
    const { text, counts } = await backupOf([[["old"], stored(1, NOW)], [["foreign"], 2n], [["live"], stored(3)]]);
    assert.deepEqual(counts, { copied: 2, skipped: 1 });
    using kv = await Deno.openKv(":memory:");
    assert.deepEqual(await restoreEntries(kv, await read(text), () => NOW), { copied: 1, skipped: 1 });
  });

  it("is still read with a BOM and Windows line ends", async () => {
    const { text } = await backupOf(entries.slice(1, 4));
    assert.deepEqual(await read(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`), await read(text));
  });

  it("is refused by the name of its fault", async () => {
    const { text } = await backupOf(entries.slice(1, 4));
    const lines = text.split("\n");
    const faults = [
      ["", /is empty/],
      ["SQLite format 3", /line 1 is not the header/],
      [text.replace('"version":1', '"version":2'), /has format 2/],
      [lines.slice(0, 3).join("\n"), /cut short/],
      [lines.toSpliced(2, 1).join("\n"), /should hold 3 entries, and holds 2/],
      [text.replace('"data":1', '"data":7'), /checksum is wrong/],
      [text.replace('"expiresAt"', '"expires"'), /line 2 is damaged/],
      [text + text, /line 6 comes after/],
      [`${lines[0]}\n${"[".repeat(1_000_001)}`, /line 2 is over the limit/],
    ];
    for (const [mangled, cause] of faults) await assert.rejects(read(mangled), cause);
  });

  it("is either refused or read the same, however it is mangled", async () => {
    const { text } = await backupOf(entries.slice(-3));
    const original = await read(text);
    await fc.assert(
      fc.asyncProperty(fc.nat(text.length), fc.nat(5), fc.string({ maxLength: 3 }), async (at, cut, insert) => {
        const outcome = await read(text.slice(0, at) + insert + text.slice(at + cut)).catch((error) => error);
        if (outcome instanceof Error) assert.match(outcome.message, /^The backup cannot be restored/);
        else assert.deepEqual(outcome, original);
      }),
      { seed: 3, numRuns: 1000 },
    );
  });
});
