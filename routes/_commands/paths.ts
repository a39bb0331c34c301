import { resolve } from "node:path";

/** A path as its typist meant it. `deno task` runs in the project's root, and names their folder in `INIT_CWD`. */
export function callerPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}
