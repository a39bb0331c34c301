import { extname } from "node:path";
import { type Handler, Hono } from "hono";
import { runs } from "./_runs/mod.ts";
import { type AppEnv, type Bindings, type Services } from "./_shell/context.ts";
import { type Feature, type Gate, servedFeatures } from "./_shell/feature.ts";
import { accentRules } from "./_shell/frame/accents.ts";
import { errorResponse, notFound } from "./_shell/frame/errors.tsx";
import { turnAway } from "./_shell/frame/turned_away.tsx";
import { RateLimiter } from "./_shell/guards/limits.ts";
import { guardWrites, secure } from "./_shell/guards/security.ts";
import { Uploads } from "./_shell/guards/uploads.ts";
import { files, shell } from "./_shell/mod.ts";
import { guardVisitor } from "./_shell/visitor/guard.tsx";
import { Streams } from "./_shell/waiting/streams.ts";
import { WorkerPool } from "./_shell/workers/pool.ts";
import { runJob } from "./_shell/workers/run_job.ts";
import { classes } from "./classes/mod.ts";
import { home } from "./home/mod.tsx";
import { me } from "./me/mod.ts";
import { practice } from "./practice/mod.ts";
import { quiz } from "./quiz/mod.ts";
import { scores } from "./scores/mod.ts";
import { shooter } from "./shooter/mod.ts";
import { stars } from "./stars/mod.ts";
import { tetris, tetrisMatch } from "./tetris/mod.ts";
import { match } from "./tictactoe/match/mod.ts";
import { tictactoe } from "./tictactoe/mod.tsx";
import { worksheets } from "./worksheets/mod.ts";

/** In the order that the home page and `/me` show them. */
export const FEATURES: readonly Feature[] = [
  files,
  shell,
  home,
  tictactoe,
  match,
  quiz,
  stars,
  practice,
  worksheets,
  classes,
  tetris,
  tetrisMatch,
  shooter,
  runs,
  scores,
  me,
];

/** In a package, this file and the worker's are both bundles. */
const WORKER_SCRIPT = new URL(`worker${extname(import.meta.url)}`, import.meta.url);

/** What `Deno.serve` takes. */
export type App = (request: Request, connection?: Deno.ServeHandlerInfo) => Response | Promise<Response>;

export function createApp(services: Services, features: readonly Feature[] = FEATURES): App {
  const router = new Hono<AppEnv>()
    // Only posts pass through middleware, which leaves a page on Hono's synchronous path.
    .post("*", guardWrites())
    .onError(errorResponse)
    .notFound((c) => errorResponse(notFound(c), c));
  const served = servedFeatures(features, services.settings);
  for (const feature of served) {
    const gates = served.flatMap(({ gate }) => gate?.(feature) ?? []);
    for (const { method, path, handler } of feature.routes?.().routes ?? []) {
      // Posts pass the gates, so that a game in progress is still saved.
      const gated = method === "GET" ? gates.reduce(behind, handler) : handler;
      router.on(method, path, feature.isAnonymous ? handler : guardVisitor(gated, feature));
    }
  }

  const shared = {
    uptime: () => performance.now(),
    limiter: new RateLimiter(),
    uploads: new Uploads(),
    workers: new WorkerPool(WORKER_SCRIPT),
    ...services,
    assets: services.assets.withRules("base", accentRules(features)),
    features,
    served,
    runJob,
    streams: new Streams(),
    dispatch(this: Bindings, request: Request, onWatch: Bindings["onWatch"]): ReturnType<App> {
      return router.fetch(request, { ...this, onWatch });
    },
  };
  const { crowd } = services;
  const door = new Hono<AppEnv>().post("*", guardWrites()).all("*", (c) => turnAway(c, c.env.turnedAway!)).onError(
    errorResponse,
  );
  return (request, connection) => {
    const respond = (turnedAway?: string): ReturnType<App> => {
      const response = (turnedAway ? door : router).fetch(request, { ...shared, connection, turnedAway });
      return response instanceof Promise ? response.then(secure) : secure(response);
    };
    return crowd ? crowd.admit(request, respond) : respond();
  };
}

function behind(handler: Handler<AppEnv>, gate: Gate): Handler<AppEnv> {
  return (c, next) => gate(c)?.then((page) => page ?? handler(c, next)) ?? handler(c, next);
}
