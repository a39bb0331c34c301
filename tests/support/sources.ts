import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { ROOT } from "./process.ts";

const fromRoot = (path) => relative(ROOT, path).replaceAll("\\", "/");

/** What an import in the file at `path` leads to: a path from the root, or a package's name. */
export function resolveImport(path, target) {
  return target.startsWith(".") ? fromRoot(join(ROOT, dirname(path), target)) : target;
}

/** A source file, with its code (less comments) and what it imports. */
export function source(path) {
  const code = readFileSync(join(ROOT, path), "utf8").replace(/(?<=^|[\s{(])\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/gm, "");
  const imports = Array.from(code.matchAll(/(?:\bfrom|\bimport)\s*\(?"([^"]+)"/g), ([, to]) => resolveImport(path, to));
  return { path, code, imports };
}

/** The source files under a folder. */
export function sources(folder) {
  const names = readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  assert(names.length > 0);
  return names.map((name) => source(fromRoot(join(ROOT, folder, name))));
}
