import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { unusedExports } from "./support/exports.ts";
import { resolveImport, source, sources } from "./support/sources.ts";

const breaches = (files, pattern) =>
  files.flatMap(({ path, code }) => pattern.test(code) ? `${path}: ${code.match(pattern)[0]}` : []);
const importers = (files, pattern) =>
  files.flatMap(({ path, imports }) =>
    imports.filter((target) => pattern.test(target)).map((target) => `${path}: ${target}`)
  );

describe("the source", () => {
  const [engines, islands, routes, tests] = ["engines", "islands", "routes", "tests"].map(sources);

  it("imports one way: routes, then islands, then engines", () => {
    assert.deepEqual(importers(engines, /^(routes|islands|tests|node:|preact|hono)/), []);
    assert.deepEqual(importers(islands, /^(routes|tests|node:|hono)/), []);
    assert.deepEqual(importers(routes, /^tests/), []);
    assert(importers(routes, /^engines/).length > 0);
  });

  it("lets a feature import another only through its mod.ts, and an underscored folder import none", () => {
    const folderOf = (path) => path.match(/^routes\/(\w+)\//)?.[1];
    const crossings = routes.filter(({ path }) => folderOf(path) && folderOf(path) !== "_commands")
      .flatMap(({ path, imports }) => imports.map((target) => ({ path, target })))
      .filter(({ path, target }) => /^routes\/[a-z]/.test(target) && folderOf(target) !== folderOf(path));
    const isAllowed = ({ path, target }) => !path.startsWith("routes/_") && /^routes\/\w+\/mod\.tsx?$/.test(target);
    assert(crossings.length > 0);
    assert.deepEqual(crossings.filter((crossing) => !isAllowed(crossing)), []);
  });

  it("exports nothing that only tests use, and no value that nothing imports", () => {
    const shipped = [source("main.ts"), ...engines, ...islands, ...routes];
    const named = (exports) => exports.map(({ path, name }) => `${path}: ${name}`);
    assert.deepEqual(named(unusedExports(shipped, shipped).filter(({ isUsedInFile }) => !isUsedInFile)), []);
    assert.deepEqual(named(unusedExports(shipped, [...shipped, ...tests]).filter(({ isType }) => !isType)), []);
  });

  it("is searched for unused exports behind a mod.ts too", () => {
    const files = Object.entries({
      "a/part.ts": "export const used = 1;\nexport function idle() {}",
      "a/mod.ts": 'export * from "./part.ts";',
      "b.ts": 'import { used as one } from "./a/mod.ts";',
    }).map(([path, code]) => ({ path, code }));
    assert.deepEqual(unusedExports(files, files).map(({ name }) => name), ["idle"]);
  });

  it("defines no table in the store, which knows no feature", () => {
    const store = routes.filter(({ path }) => path.startsWith("routes/_store/"));
    assert.deepEqual(breaches(store, /defineTable(<\w+>)?\(\{/), []);
  });

  it("keeps the DOM, Deno, clocks and unseeded chance out of the engines", () => {
    const impure =
      /\b(Deno|document|window|navigator|globalThis|performance|crypto|console|Intl)\.\w+|\b(Date|setTimeout|fetch)\b|Math\.random/;
    assert.deepEqual(breaches(engines, impure), []);
  });

  it("lets the engines use only the Math functions that are exact everywhere", () => {
    const inexact = /\bMath\b(?!\.(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc)\()\S*|\*\*/;
    assert.deepEqual(breaches(engines, inexact), []);
  });

  it("touches Deno KV only in the store, and opens it in one place", () => {
    const outside = [...islands, ...routes].filter(({ path }) => !path.startsWith("routes/_store/"));
    assert.deepEqual(breaches(outside, /Deno\.Kv|\bkv\.\w+/), []);
    assert.deepEqual(breaches(routes, /Deno\.openKv/), ["routes/_store/open.ts: Deno.openKv"]);
  });

  it("reads request bodies only where their size is limited", () => {
    const reading = /\breq\.(raw\.)?(body|parseBody|formData|json|text|arrayBuffer|bytes|blob)\b|uploads\.receive/;
    assert.deepEqual(breaches(routes, reading), ["routes/_shell/body.ts: uploads.receive"]);
  });

  it("sends no posting form by GET, which would put its owner and its token in the address", () => {
    assert.deepEqual(breaches(routes, /formmethod\W+get/i), []);
  });

  it("awaits every property test, which would otherwise pass before it had run", () => {
    assert.deepEqual(breaches(tests, /^\s*fc\.assert\(/m), []);
  });

  it("starts a worker without the app, the maths or the languages", () => {
    const loaded = new Set(["routes/worker.ts"]);
    for (const path of loaded) {
      for (const [, target] of source(path).code.matchAll(/^(?:import|export) (?!type )[^;"]*"(\.[^"]+\.tsx?)";/gm)) {
        loaded.add(resolveImport(path, target));
      }
    }
    assert(loaded.has("engines/tetris/rules.ts"));
    assert.deepEqual([...loaded].filter((path) => /^routes\/(app|_locales)|^engines\/maths/.test(path)), []);
  });

  it("sends Preact to no browser but through an island", () => {
    const scripts = routes.filter(({ path }) => path.includes(".client."));
    assert.deepEqual(importers(scripts, /^preact|\.tsx$/), []);
  });
});
