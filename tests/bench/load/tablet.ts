// The load comes from the same cores that serve it, so this client does much less than `fetch`.
import { Buffer } from "node:buffer";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { namingHeader, takeCookie, verbsOf } from "../../support/visitor.ts";

const DECOMPRESSORS = { br: brotliDecompressSync, gzip: gunzipSync };
const BROWSER_HEADERS = "accept-encoding: gzip, deflate, br, zstd\r\naccept-language: en-GB,en;q=0.9\r\n";

/**
 * A visitor with one connection of their own to `site.url`, which may change. It sends one request at a time, and an
 * answer's text is decompressed only if it is read. `onAnswer(method, answer, ms)` hears each, with its redirect included.
 */
export function createTablet(site, onAnswer) {
  const cookies = new Map(), space = Buffer.allocUnsafe(32_768);
  let connection, unread;

  async function fill() {
    const count = await connection.read(space);
    if (count === null) throw new Error("the server hung up");
    unread = Buffer.concat([unread, space.subarray(0, count)]);
  }

  async function take(count) {
    while (unread.length < count) await fill();
    const taken = unread.subarray(0, count);
    unread = unread.subarray(count);
    return taken;
  }

  async function takeThrough(mark) {
    while (!unread.includes(mark)) await fill();
    return (await take(unread.indexOf(mark) + mark.length)).toString("latin1");
  }

  async function takeChunks() {
    const chunks = [];
    do {
      const size = parseInt(await takeThrough("\r\n"), 16);
      chunks.push((await take(size + 2)).subarray(0, size));
    } while (chunks.at(-1).length > 0);
    return Buffer.concat(chunks);
  }

  async function exchange(method, path, headers, body) {
    const { host, hostname, port } = site.url;
    if (!connection) [connection, unread] = [await Deno.connect({ hostname, port: Number(port) }), Buffer.alloc(0)];
    const cookie = Array.from(cookies, (pair) => pair.join("=")).join("; ");
    const own = Object.entries({
      host,
      cookie,
      "content-length": Buffer.byteLength(body),
      ...namingHeader(cookies, method),
      ...headers,
    });
    const lines = own.reduce((text, [name, value]) => `${text}${name}: ${value}\r\n`, BROWSER_HEADERS);
    const message = Buffer.from(`${method} ${path} HTTP/1.1\r\n${lines}\r\n${body}`);
    for (let sent = 0; sent < message.length;) sent += await connection.write(message.subarray(sent));

    const head = await takeThrough("\r\n\r\n"), found = new Map();
    for (const [, name, value] of head.matchAll(/\n([^:\r]+): (.*)/g)) {
      name === "set-cookie" ? takeCookie(cookies, value) : found.set(name, value);
    }
    const bytes =
      await (found.has("transfer-encoding") ? takeChunks() : take(Number(found.get("content-length") ?? 0)));
    let text;
    return {
      status: Number(head.slice(9, 12)),
      headers: found,
      path,
      get text() {
        return text ??= (DECOMPRESSORS[found.get("content-encoding")]?.(bytes) ?? bytes).toString();
      },
      get json() {
        return JSON.parse(this.text);
      },
    };
  }

  async function request(path, { method = "GET", headers = {}, body = "" } = {}) {
    const start = performance.now();
    const type = body instanceof URLSearchParams && { "content-type": "application/x-www-form-urlencoded" };
    let answer = await exchange(method, path, { ...type, ...headers }, `${body}`);
    if (method === "POST" && answer.status < 400) tablet.acknowledged++;
    while (answer.headers.has("location")) answer = await exchange("GET", answer.headers.get("location"), headers, "");
    onAnswer?.(method, answer, performance.now() - start);
    return answer;
  }

  function hangUp() {
    connection?.close();
    connection = undefined;
  }

  /** `acknowledged` counts the posts that the server has accepted, whatever came of their redirects. */
  const tablet = { cookies, acknowledged: 0, hangUp, ledger: new Map(), ...verbsOf(request) };
  return tablet;
}
