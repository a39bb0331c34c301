import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { parseAccept } from "hono/utils/accept";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
const COMPRESSORS = {
  br: promisify(brotliCompress),
  gzip: (bytes: Uint8Array) => promisify(gzip)(bytes, { level: 9 }),
};
type Encoding = keyof typeof COMPRESSORS;
const HASH_LENGTH = 10;
/** For whatever has its content's hash in its address. */
export const CACHED_FOR_GOOD = { "cache-control": "public, max-age=31536000, immutable", vary: "Accept-Encoding" };

const stylePath = (name: string): string => `build/static/styles/${name}.css`;

export function acceptsEncoding(header: string | undefined, encoding: Encoding): boolean {
  return header !== undefined && parseAccept(header).some(({ type, q }) => type === encoding && q > 0);
}

interface Asset {
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** Each encoding is compressed once, at the highest level, when it is first asked for, and cached. */
  compressed: Partial<Record<Encoding, Promise<Uint8Array<ArrayBuffer>>>>;
}

/** The files of `static/`, held in memory under addresses that change whenever their content does. */
export class Assets {
  readonly #urls = new Map<string, string>();
  readonly #files = new Map<string, Asset>();

  /** Reads a folder, or starts as a copy. */
  constructor(source: string | Assets) {
    if (typeof source !== "string") {
      this.#urls = new Map(source.#urls);
      this.#files = new Map(source.#files);
      return;
    }
    for (const path of readdirSync(source, { recursive: true, encoding: "utf8" })) {
      const name = path.replaceAll("\\", "/");
      // Styles are served from their minified builds.
      if (TYPES[extname(name)] && !name.startsWith("styles/")) this.#add(name, Deno.readFileSync(join(source, path)));
    }
  }

  /** The same files, with more rules at the end of one style sheet. */
  withRules(style: string, rules: string): Assets {
    const copy = new Assets(this);
    const { bytes } = this.#files.get(this.style(style))!;
    copy.#add(stylePath(style), new TextEncoder().encode(new TextDecoder().decode(bytes) + rules));
    return copy;
  }

  #add(name: string, bytes: Uint8Array<ArrayBuffer>): void {
    const extension = extname(name);
    const hash = createHash("sha256").update(bytes).digest("hex").slice(0, HASH_LENGTH);
    // Scripts import a chunk by the name that the build gave it, which holds a hash already.
    const file = name.endsWith(".chunk.js") ? basename(name) : `${basename(name, extension)}.${hash}${extension}`;
    const url = `/assets/${file}`;
    this.#urls.set(name, url);
    this.#files.set(url, { type: TYPES[extension]!, bytes, compressed: {} });
  }

  /** The address of a file, given its path under `static/`. */
  url(name: string): string {
    const url = this.#urls.get(name);
    if (url === undefined) throw new Error(`static/${name} is missing: run "deno task build"`);
    return url;
  }

  /** The address of `static/styles/NAME.css`, minified. */
  style(name: string): string {
    return this.url(stylePath(name));
  }

  /** The address of the bundle of `ENTRY.client.ts`, where the entry is a path such as `routes/tictactoe/keys`. */
  script(entry: string): string {
    return this.url(`build/${entry}.client.js`);
  }

  async respond(url: string, acceptEncoding?: string): Promise<Response | undefined> {
    const asset = this.#files.get(url);
    if (!asset) return undefined;
    const headers = new Headers({ ...CACHED_FOR_GOOD, "content-type": asset.type });
    const encoding = (["br", "gzip"] as const).find((name) => acceptsEncoding(acceptEncoding, name));
    if (!encoding || asset.type === "image/png") return new Response(asset.bytes, { headers });
    headers.set("content-encoding", encoding);
    asset.compressed[encoding] ??= COMPRESSORS[encoding](asset.bytes).then((compressed) => new Uint8Array(compressed));
    return new Response(await asset.compressed[encoding], { headers });
  }
}
