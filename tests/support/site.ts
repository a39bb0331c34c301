import { join } from "node:path";
import { afterEach, beforeEach } from "node:test";
import { gameIdsOf } from "../../routes/_shell/feature.ts";
import { createApp, FEATURES } from "../../routes/app.ts";
import { Assets } from "../../routes/_shell/assets.ts";
import { RateLimiter, RATES_PER_MINUTE } from "../../routes/_shell/guards/limits.ts";
import { readSettings } from "../../routes/_shell/settings.ts";
import { readBatches } from "../../routes/_store/batches.ts";
import { WorkerPool } from "../../routes/_shell/workers/pool.ts";
import { Store } from "../../routes/_store/store.ts";
import { LIMITS } from "./kv_connect.ts";
import { createVisitor } from "./visitor.ts";

const DEADLINE_WHEN_HUNG_MS = 1000;
/** Long enough for calls that wait for no other to be under way together. */
const TRIP_MS = 10;
const WORKERS_IDLE_MS = 10_000;
/** Every site shares these, since starting a worker takes longer than most tests do. */
const workers = new WorkerPool(new URL("worker.ts", import.meta.url), WORKERS_IDLE_MS);
let assets;

/**
 * The whole app, in this process, on a real Deno KV of its own. `variables` are settings such as `RECESS_GAMES`.
 * It has `visitor()`, `serve()` (which gives a URL), `store`, the raw `kv`, the `log` lines and a clock to `advance`.
 * `database.calls` counts calls, and `database.fault` may be set to "fail" or, with `hangs`, to "hang".
 * Every call after the count of `database.failAt` fails too.
 */
export async function createSite({ variables = {}, features = FEATURES, hangs = false, crowd, uploads } = {}) {
  assets ??= new Assets(join(import.meta.dirname, "../../static"));
  const kv = await Deno.openKv(":memory:");
  const database = { calls: 0, lists: 0, commits: 0, fault: undefined };
  let skippedMs = 0, passedMs = 0;
  let frozenAt;
  const now = () => Math.ceil((frozenAt ?? Date.now()) + skippedMs);
  // Like a real one, this clock ignores a test that sets the date back.
  const uptime = () => (frozenAt ? 0 : performance.now()) + passedMs;
  const store = new Store(observe(kv, database), now, { deadlineMs: hangs ? DEADLINE_WHEN_HUNG_MS : undefined });
  const settings = readSettings(variables, gameIdsOf(features));
  const stopper = new AbortController();
  const log = [];
  const limiter = new RateLimiter();
  const services = { store, settings, assets, now, uptime, limiter, workers, crowd, log: (line) => log.push(line) };
  const app = createApp({ ...services, ...uploads && { uploads }, stopping: stopper.signal }, features);
  let server;
  return {
    app,
    kv,
    store,
    settings,
    database,
    log,
    now,
    advance(ms) {
      skippedMs += ms;
      passedMs += Math.max(ms, 0);
    },
    /** Stops the clock, now or at a given time. */
    freeze: (time = Date.now()) => {
      if (!frozenAt) passedMs += Math.ceil(performance.now());
      frozenAt = time;
    },
    /** Spends all but `left` of a rate, for visitors in this process. */
    spend: (rate, left) => limiter.charge(rate, "unknown", uptime(), RATES_PER_MINUTE[rate] - left),
    visitor: (headers) => createVisitor(app, "http://recess.test", headers),
    /** How many of the database calls that `work` makes wait for one another. */
    async countTrips(work) {
      database.trips = 0;
      await work();
      const { trips } = database;
      database.trips = undefined;
      return trips;
    },
    /** Everything in the tables, as stored. */
    entries: () => entriesOf(kv),
    serve() {
      server ??= Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, app);
      return `http://127.0.0.1:${server.addr.port}`;
    },
    /** Tells the app that its server is stopping. */
    stop: () => stopper.abort(),
    async close() {
      stopper.abort();
      await server?.shutdown();
      kv.close();
    },
  };
}

/** Call inside `describe`: each test then finds a fresh site in the returned object. */
export function useSite(options) {
  const site = {};
  beforeEach(async () => void Object.assign(site, await createSite(options)));
  afterEach(() => site.close());
  return site;
}

/** Every entry of every table in a Deno KV. */
export async function entriesOf(kv) {
  return (await Array.fromAsync(readBatches(kv))).flat();
}

/** Passes calls on to the real database, counting them, unless a fault is switched on. It has a remote one's limits. */
function observe(kv, database) {
  const pass = (call) => {
    database.calls++;
    if (database.fault === "fail" || database.calls > database.failAt) {
      return Promise.reject(new Error("the test unplugged the database"));
    }
    return database.fault === "hang" ? new Promise(() => {}) : database.trips === undefined ? call() : trip(call);
  };
  const trip = async (call) => {
    const number = database.trips + 1;
    await new Promise((resolve) => setTimeout(resolve, TRIP_MS));
    return call().finally(() => database.trips = Math.max(database.trips, number));
  };
  return {
    get: (key) => pass(() => kv.get(key)),
    getMany: (keys) => pass(() => kv.getMany(keys)),
    list(selector, options) {
      const list = kv.list(selector, options);
      return {
        get cursor() {
          return list.cursor;
        },
        async *[Symbol.asyncIterator]() {
          database.lists++;
          const entries = await pass(() => Array.fromAsync(list));
          database.calls += Math.max(0, Math.ceil(entries.length / options.batchSize) - 1);
          yield* entries;
        },
      };
    },
    atomic() {
      const atomic = kv.atomic();
      const [check, commit] = [atomic.check.bind(atomic), atomic.commit.bind(atomic)];
      return Object.assign(atomic, {
        check(...checks) {
          if (checks.length > LIMITS.checks) throw new Error(`a transaction read more than ${LIMITS.checks} keys`);
          return check(...checks);
        },
        commit: () => pass(commit).finally(() => database.commits++),
      });
    },
  };
}
