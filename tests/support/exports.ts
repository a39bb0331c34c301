// Finds exports that no other file imports. It reads the forms of import and export that `deno fmt` writes.
import { resolveImport } from "./sources.ts";

const DECLARATION = /^export (?:abstract |async |declare )*(function\*?|const|let|class|enum|type|interface) (\w+)/gm;
const LIST = /^(import|export) (?:type )?\{([^}]*)\}(?: from "([^"]+)")?/gm;
const STAR = /^export (?:type )?\* from "([^"]+)"/gm;
/** A module that is taken as one object counts as used whole. */
const WHOLE = /(?:\* as \w+ from |\bimport\()"([^"]+)"/g;

function describeModule({ path, code }) {
  const lists = [...code.matchAll(LIST)].flatMap(([, keyword, names, target]) =>
    Array.from(
      names.matchAll(/(?:type\s+)?(\w+)(?:\s+as\s+(\w+))?/g),
      ([, name, alias = name]) => ({ keyword, name, alias, from: target && resolveImport(path, target) }),
    )
  );
  const targetsOf = (pattern) => Array.from(code.matchAll(pattern), ([, target]) => resolveImport(path, target));
  return {
    code,
    declared: Array.from(
      code.matchAll(DECLARATION),
      ([, kind, name]) => ({ name, isType: /type|interface/.test(kind) }),
    ),
    imported: lists.filter(({ keyword }) => keyword === "import"),
    forwarded: lists.filter(({ keyword }) => keyword === "export"),
    stars: targetsOf(STAR),
    wholes: targetsOf(WHOLE),
  };
}

/** Each export of `files` that none of `users` imports, as `{ path, name, isType, isUsedInFile }`. */
export function unusedExports(files, users) {
  const modules = new Map([...new Set([...files, ...users])].map((file) => [file.path, describeModule(file)]));
  const used = new Set();
  /** With no name, everything. */
  function use(path, name = "*") {
    if (!modules.has(path) || used.has(`${path} ${name}`)) return;
    used.add(`${path} ${name}`);
    const { forwarded, stars } = modules.get(path);
    for (const one of forwarded) if (name === "*" || name === one.alias) use(one.from, one.name);
    for (const star of stars) use(star, name);
  }
  for (const { path } of users) {
    for (const { from, name } of modules.get(path).imported) use(from, name);
    for (const whole of modules.get(path).wholes) use(whole);
  }
  return files.flatMap(({ path }) => {
    const { code, declared, forwarded } = modules.get(path);
    const isMentioned = (name) => code.split(new RegExp(`\\b${name}\\b`)).length > 2;
    return [
      ...declared.map((one) => ({ path, ...one, isUsedInFile: isMentioned(one.name) })),
      ...forwarded.map(({ alias }) => ({ path, name: alias, isForwarded: true, isUsedInFile: false })),
    ].filter(({ name }) => !used.has(`${path} ${name}`) && !used.has(`${path} *`));
  });
}
