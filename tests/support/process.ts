import { join } from "node:path";
import { afterEach, beforeEach } from "node:test";
import { createVisitor } from "./visitor.ts";

export const ROOT = join(import.meta.dirname, "../..");

/** The arguments with which `deno task start` runs the server, once it has built the assets. */
export const START_ARGS = JSON.parse(Deno.readTextFileSync(join(ROOT, "deno.json"))).tasks.start.split("&& deno ")[1]
  .split(" ");

/** Windows has no signals to catch: a process is ended outright there, with this status. */
export const STOPPED_CODE = Deno.build.os === "windows" ? 1 : 0;

/** Runs Deno to its end, and gives `{ code, output, error }`. */
export async function runDeno(args, { program = Deno.execPath(), ...options } = {}) {
  const env = { NO_COLOR: "1", ...options.env };
  const run = await new Deno.Command(program, { args, cwd: ROOT, ...options, env }).output();
  const text = (bytes) => new TextDecoder().decode(bytes);
  return { code: run.code, output: text(run.stdout), error: text(run.stderr) };
}

/**
 * A real server in a process of its own, on a free port. `env` should name its `RECESS_DB`.
 * It has `url`, `pid`, `visitor()`, and `stop(signal)`, which gives `{ code, output, error }`.
 * `onSpawn` is given the process before it has started to serve.
 */
export async function spawnServer(
  env,
  { program = Deno.execPath(), args = START_ARGS, cwd = ROOT, onSpawn } = {},
) {
  const child = new Deno.Command(program, {
    args,
    cwd,
    env: { NO_COLOR: "1", HOST: "127.0.0.1", PORT: "0", ...env },
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  onSpawn?.(child);
  const error = new Response(child.stderr).text();
  const started = Promise.withResolvers();
  const output = (async () => {
    let text = "";
    for await (const chunk of child.stdout.pipeThrough(new TextDecoderStream())) {
      const found = (text += chunk).match(/running at (http:\S+)\//);
      if (found) started.resolve(found[1]);
    }
    started.resolve(undefined);
    return text;
  })();
  const url = await started.promise;
  if (!url) throw new Error(`the server did not start: ${await error}`);
  let running = true;
  child.status.then(() => running = false);
  return {
    url,
    pid: child.pid,
    /** Given another visitor's cookies, it is that visitor, come to this server. */
    visitor: (headers, cookies) => createVisitor(fetch, url, headers, cookies),
    async stop(signal = "SIGTERM") {
      if (running) child.kill(Deno.build.os === "windows" ? "SIGKILL" : signal);
      return { code: (await child.status).code, output: await output, error: await error };
    },
  };
}

/**
 * Call inside `describe`. Each test gets an empty folder, `path(name)` in it, and `serve(env, options)`, which is
 * `spawnServer` on a database there. The servers and the folder go when the test ends.
 */
export function useScratch() {
  let folder;
  const servers = [];
  beforeEach(() => void (folder = Deno.makeTempDirSync()));
  afterEach(async () => {
    await Promise.all(servers.splice(0).map((server) => server.stop()));
    Deno.removeSync(folder, { recursive: true });
  });
  const path = (...names) => join(folder, ...names);
  async function serve(env, options) {
    const server = await spawnServer({ RECESS_DB: path("db"), ...env }, options);
    servers.push(server);
    return server;
  }
  return { path, serve };
}
