import { Hono } from "hono";
import type { AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";

export const shooter: Feature = {
  needs: ["shooter"],
  routes: () => new Hono<AppEnv>(),
};
