import { Hono } from "hono";
import type { AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";

export const classes: Feature = {
  needs: ["quiz"],
  routes: () => new Hono<AppEnv>(),
};
