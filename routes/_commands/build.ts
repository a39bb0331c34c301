// `deno task build`. It is a program of its own, so that neither the server nor the package carries the bundler.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions, type OutputFile, type Plugin, stop } from "esbuild";

/** The oldest browsers that Recess serves. */
export const TARGETS = { safari: "15.4", chrome: "100", firefox: "100" };

/**
 * Heads every script. In an older browser a script could take over a form and then fail half-way, so none runs there.
 * `revert-layer` came to each browser just before its target, and the style sheets ask the same question.
 */
const AGE_CHECK = 'if(!CSS.supports("color","revert-layer"))throw Error("This browser is too old.");';

/** Packages lie in Deno's cache, where only Deno can find them. */
const denoPackages: Plugin = {
  name: "deno-packages",
  setup: (bundler) =>
    bundler.onResolve(
      { filter: /^[@a-z]/ },
      ({ path, kind }) => kind === "entry-point" ? null : { path: fileURLToPath(import.meta.resolve(path)) },
    ),
};

/** A browser remembers that an `import()` failed, and asks the server again only under another address. */
const retriedImports: Plugin = {
  name: "retried-imports",
  setup: (bundler) =>
    bundler.onEnd(({ outputFiles = [] }) => {
      for (const file of outputFiles) {
        const code = file.text.replace(/import\("(\/assets\/[^"]+)"\)/g, '$&.catch(()=>import("$1?"+Date.now()))');
        file.contents = new TextEncoder().encode(code);
      }
    }),
};

/** Bundles each `*.client.ts` and each sheet under `static/styles/`, for `static/build/`. */
async function bundle(root: string): Promise<OutputFile[]> {
  // Listed rather than globbed, since a folder's own name may look like a pattern.
  const list = (folder: string, wanted: RegExp, recursive: boolean): string[] =>
    readdirSync(join(root, folder), { recursive, encoding: "utf8" })
      .filter((path) => wanted.test(path)).map((path) => `./${folder}/${path}`);
  const scripts = ["routes", "islands"].flatMap((folder) => list(folder, /(^|[\\/])\w+\.client\.tsx?$/, true));
  const common = {
    absWorkingDir: root,
    outbase: ".",
    outdir: "static/build",
    target: Object.entries(TARGETS).map(([browser, version]) => browser + version),
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
  } satisfies BuildOptions;
  const results = await Promise.all([
    // Tic-tac-toe's marks are placed by `inset`, and should show in browsers older than the targets too.
    build({
      ...common,
      entryPoints: list("static/styles", /(^|[\\/])[\w-]+\.css$/, true),
      supported: { "inset-property": false },
    }),
    // Each script is bundled alone, so that a page makes one request. Only what it loads by `import()` is split off.
    ...scripts.map((script) =>
      build({
        ...common,
        entryPoints: [script],
        format: "esm",
        splitting: true,
        chunkNames: "[name].[hash].chunk",
        publicPath: "/assets",
        jsx: "automatic",
        jsxImportSource: "preact",
        banner: { js: AGE_CHECK },
        plugins: [denoPackages, retriedImports],
      })
    ),
  ]).finally(stop);
  return results.flatMap(({ outputFiles }) => outputFiles);
}

/** Writes the new files before it removes the old, since another process may be starting from the same folder. */
function replaceFolder(folder: string, files: OutputFile[]): void {
  for (const { path, contents } of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, name);
    if (/\.(css|js)$/.test(name) && !files.some((file) => file.path === path)) rmSync(path, { force: true });
  }
}

if (import.meta.main) {
  const root = join(import.meta.dirname!, "../..");
  replaceFolder(join(root, "static/build"), await bundle(root));
}
