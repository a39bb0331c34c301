import { isMainThread } from "node:worker_threads";
import { defineJob } from "../../routes/_shell/workers/job.ts";

const thread = () => isMainThread ? "main" : "worker";

export const nameThread = defineJob("test thread", thread, { isSmall: (size) => size === "small" });
/** Keeps its thread busy until the first number of a shared array is set. The second counts its turns. */
const spin = (shared) => {
  while (!Atomics.load(shared, 0)) Atomics.add(shared, 1, 1);
  return "spun";
};
export const spinUntilTold = defineJob("test spin", spin);
export const spinBriefly = defineJob("test spin briefly", spin, { deadlineMs: 200 });
export const fail = defineJob("test fail", () => {
  throw new Error("the job broke");
});
