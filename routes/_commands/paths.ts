import { resolve } from "node:path";

/**
 * Resolves a path against the caller's folder. `deno task` runs in the project's root, and names that folder in
 * `INIT_CWD`.
 */
export function callerPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}
