// A stand-in for a remote database: just enough of the KV Connect protocol for Deno's own client to read, write and watch.
import { Buffer } from "node:buffer";

const TOKEN = "test-token";
const [SUCCESS, CHECK_FAILED, SET] = [1, 2, 1];
/** Those of the `denokv` server, which are the strictest that Recess meets. */
export const LIMITS = {
  checks: 10,
  mutations: 1000,
  keyBytes: 2048,
  valueBytes: 65_536,
  writeBytes: 819_200,
  ranges: 10,
  entries: 1000,
  watchedKeys: 10,
};

/** The name of the first limit that a request passes, if any. */
function limitPassed(path, { 1: first = [], 2: second = [] }) {
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const mutations = second.map(decode);
  const keys = mutations.map(({ 1: [key] }) => key.length);
  const values = mutations.map(({ 2: value }) => value ? decode(value[0])[1]?.[0].length ?? 0 : 0);
  const sizes = {
    atomic_write: () => ({
      checks: first.length,
      mutations: mutations.length,
      keyBytes: Math.max(...keys),
      valueBytes: Math.max(...values),
      writeBytes: sum(keys) + sum(values),
    }),
    snapshot_read: () => ({ ranges: first.length, entries: sum(first.map((range) => decode(range)[3][0])) }),
    watch: () => ({ watchedKeys: first.length }),
  }[path]();
  return Object.keys(sizes).find((name) => sizes[name] > LIMITS[name]);
}

/** A protobuf message's fields by number, each a list of numbers or of bytes. */
function decode(bytes) {
  const fields = {};
  let at = 0;
  const varint = () => {
    for (let value = 0, scale = 1;; scale *= 128) {
      value += (bytes[at] & 127) * scale;
      if (bytes[at++] < 128) return value;
    }
  };
  while (at < bytes.length) {
    const [tag, number] = [varint(), varint()];
    (fields[tag >> 3] ??= []).push((tag & 7) === 2 ? bytes.subarray(at, at += number) : number);
  }
  return fields;
}

function encode(...fields) {
  const varint = (value) => value < 128 ? [value] : [value & 127 | 128, ...varint(value >> 7)];
  return Buffer.concat(
    fields.flatMap(([field, value]) =>
      typeof value === "number"
        ? [Buffer.from([field << 3, ...varint(value)])]
        : [Buffer.from([field << 3 | 2, ...varint(value.length)]), value]
    ),
  );
}

/**
 * Serves an empty database on loopback. `env` points a process at it, and `entries` is what it holds, by key.
 * While `faults.down` is set, it answers every call with an error. While `faults.loseReply()` gives true, a write
 * happens and its sender gets an error; while `faults.refuse()` does, it is refused.
 * `sent` lists the keys of the entries that reads have given.
 */
export function serveRemoteDatabase() {
  const entries = new Map();
  const hex = (field) => field?.[0].toString("hex") ?? "";
  const watchers = new Set();
  // Deno Deploy bills reads by the 4 KiB and writes by the KiB, and a watch as one read for each value that it sends.
  const units = { read: 0, write: 0 };
  const faults = { down: false, loseReply: undefined, refuse: undefined };
  const sent = [];
  let commits = 0;

  function entryOf(key) {
    const { data, encoding, stamp } = entries.get(key);
    return encode([1, Buffer.from(key, "hex")], [2, data], [3, encoding], [4, stamp]);
  }
  const sizeOf = (key) => key.length / 2 + (entries.get(key)?.data.length ?? 0);
  const unitsOf = (keys, bytes) => Math.max(1, Math.ceil(keys.reduce((sum, key) => sum + sizeOf(key), 0) / bytes));

  /** Each message follows its length, and has an output for each key: the first for all, then only for changed ones. */
  function watch({ 1: watched }) {
    const keys = watched.map((key) => hex(decode(key)[1]));
    let report;
    return new ReadableStream({
      start(controller) {
        report = (changed) => {
          if (!changed) return controller.close();
          if (!keys.some((key) => changed.includes(key))) return;
          units.read += unitsOf(keys, 4096);
          const outputOf = (key) =>
            !changed.includes(key) ? encode() : entries.has(key) ? encode([1, 1], [2, entryOf(key)]) : encode([1, 1]);
          const message = encode([1, SUCCESS], ...keys.map((key) => [2, outputOf(key)]));
          controller.enqueue(Buffer.concat([Buffer.from(Uint32Array.of(message.length).buffer), message]));
        };
        watchers.add(report);
        report(keys);
      },
      cancel: () => void watchers.delete(report),
    });
  }

  function readRange({ 1: start, 2: end, 3: [limit], 4: reverse }) {
    const keys = [...entries.keys()].filter((key) => key >= hex(start) && key < hex(end)).sort();
    const found = (reverse ? keys.reverse() : keys).slice(0, limit);
    units.read += unitsOf(found, 4096);
    sent.push(...found.map((key) => Buffer.from(key, "hex").toString()));
    return encode(...found.map((key) => [1, entryOf(key)]));
  }

  function write({ 1: checks = [], 2: mutations = [] }) {
    const holds = ({ 1: key, 2: stamp }) => (entries.get(hex(key))?.stamp.toString("hex") ?? "") === hex(stamp);
    if (!checks.map(decode).every(holds)) return encode([1, CHECK_FAILED]);
    const stamp = Buffer.from((++commits).toString(16).padStart(20, "0"), "hex");
    for (const { 1: key, 2: value, 3: [kind], 4: expiry } of mutations.map(decode)) {
      if (kind !== SET) entries.delete(hex(key));
      else {
        const { 1: [data], 2: [encoding] } = decode(value[0]);
        entries.set(hex(key), { data, encoding, stamp, expiresAt: expiry?.[0] });
      }
    }
    const changed = mutations.map((mutation) => hex(decode(mutation)[1]));
    units.write += unitsOf(changed, 1024);
    for (const report of watchers) report(changed);
    return encode([1, SUCCESS], [2, stamp]);
  }

  async function answer(path, message) {
    const failure = () => new Response("", { status: 503 });
    if (faults.down) return failure();
    const limit = limitPassed(path, message);
    if (limit) return new Response(`over the limit on ${limit}`, { status: 400 });
    if (path === "watch") return new Response(watch(message));
    if (path === "snapshot_read") {
      return new Response(encode(...message[1].map((range) => [1, readRange(decode(range))]), [4, 1], [8, SUCCESS]));
    }
    if (faults.refuse?.()) return new Response("refused", { status: 400 });
    const reply = write(message);
    return await faults.loseReply?.() ? failure() : new Response(reply);
  }

  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const body = Buffer.from(await request.arrayBuffer());
    const [, path] = request.url.split("/data/");
    if (path) return await answer(path, decode(body));
    return Response.json({
      version: 3,
      databaseId: crypto.randomUUID(),
      endpoints: [{ url: `${url}/data`, consistency: "strong" }],
      token: TOKEN,
      expiresAt: new Date(Date.now() + 3_600_000).toISOString(),
    });
  });
  const url = `http://127.0.0.1:${server.addr.port}`;
  return {
    url,
    entries,
    watchers,
    units,
    faults,
    sent,
    env: { RECESS_DB: url, DENO_KV_ACCESS_TOKEN: TOKEN },
    [Symbol.asyncDispose]() {
      for (const report of watchers) report();
      return server.shutdown();
    },
  };
}
