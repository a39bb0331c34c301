// Memory and pauses while a database is backed up and restored. Memory is the peak resident size, as Linux reports it.
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { dailyName } from "../../routes/_store/backup/folder.ts";
import { ROOT, spawnServer } from "../support/process.ts";
import { report } from "./report.ts";

const SIZES_MB = (Deno.env.get("SIZES") ?? "25,250").split(",").map(Number);
const GOAL = { memory: "under 250 MB", pause: "under 100 ms" };

/** Half of the bytes are small records, like answers, and half are large parts of replays. */
async function fill(path, bytes) {
  using kv = await Deno.openKv(path);
  const envelope = (data) => ({ version: 1, expiresAt: Date.now() + 86_400_000, data });
  const answers = Array.from({ length: 20 }, (_, at) => ({ typed: `${at * 37}`, verdict: "right", ms: 1000 + at }));
  for (let batch = 0; batch * 490_000 < bytes; batch++) {
    const atomic = kv.atomic();
    for (let at = 0; at < 300; at++) atomic.set(["bench-answers", `${batch}`, at], envelope(answers));
    for (let at = 0; at < 4; at++) {
      atomic.set(["bench-replay", `${batch}`, at], envelope(crypto.getRandomValues(new Uint8Array(61_440))));
    }
    await atomic.commit();
  }
}

function peakMb(pid) {
  try {
    return Math.round(Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1]) / 1024);
  } catch {
    return 0;
  }
}

async function runCommand(args, env) {
  const began = performance.now();
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "main.ts", ...args],
    cwd: ROOT,
    env,
    stdout: "null",
  })
    .spawn();
  let peak = 0, status;
  child.status.then((ended) => status = ended);
  for (; !status; await setTimeout(10)) peak = Math.max(peak, peakMb(child.pid));
  if (!status.success) throw new Error(`${args[0]} failed`);
  return `${peak} MB, ${((performance.now() - began) / 1000).toFixed(1)} s`;
}

/** Serves from the start until the day's backup and sweep are done. A `visited` site is asked for page after page. */
async function serveThroughBackup(path, visited) {
  rmSync(`${path}-backups`, { recursive: true, force: true });
  const began = performance.now();
  const server = await spawnServer({ RECESS_DB: path });
  const startedAt = performance.now();
  const ask = async () => {
    const asked = performance.now();
    await (await fetch(`${server.url}/scores`)).text();
    return performance.now() - asked;
  };
  await ask(); // the first request compiles its handler
  let longest = 0, until = Infinity;
  for (; performance.now() < until; await setTimeout(5)) {
    if (visited) longest = Math.max(longest, await ask());
    // The sweep follows the backup, and takes less time than that did.
    if (existsSync(join(`${path}-backups`, dailyName(Date.now())))) {
      until = Math.min(until, 2 * performance.now() - startedAt);
    }
  }
  const memory = peakMb(server.pid);
  await server.stop();
  return { startMs: startedAt - began, longest, memory };
}

for (const size of SIZES_MB) {
  const folder = await Deno.makeTempDir(), [path, file] = [join(folder, "db"), join(folder, "backup.jsonl")];
  await fill(path, size * 1e6);
  const name = `${size} MB of entries`;
  report(`${name}: the backup command`, await runCommand(["backup", file], { RECESS_DB: path }), GOAL.memory);
  report(`${name}: the backup's size`, `${Math.round(statSync(file).size / 1e6)} MB`);
  report(`${name}: the restore command`, await runCommand(["restore", file], { RECESS_DB: `${path}2` }), GOAL.memory);
  const { startMs, memory } = await serveThroughBackup(path, false), busy = await serveThroughBackup(path, true);
  report(`${name}: a start, which scrubs the file`, `${(startMs / 1000).toFixed(1)} s`);
  report(`${name}: the server during its daily backup and sweep`, `${memory} MB`, GOAL.memory);
  report(`${name}: the same, asked for page after page`, `${busy.memory} MB`);
  report(`${name}: the slowest of those pages`, `${Math.round(busy.longest)} ms`, GOAL.pause);
  await Deno.remove(folder, { recursive: true });
}
