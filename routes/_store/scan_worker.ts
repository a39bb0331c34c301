// What the thread that `scans.ts` starts runs: one scan, whose result or error it sends back.
import { parentPort, workerData } from "node:worker_threads";
import { writeBackupFile } from "./backup/snapshot.ts";
import { findExpired } from "./file/expired.ts";

const SCANS = { writeBackupFile, findExpired };
export type Scans = typeof SCANS;

export interface Answer {
  result?: unknown;
  error?: { name: string; message: string; code?: string };
}

const answer = (answer: Answer): void => parentPort!.postMessage(answer);

SCANS[workerData.name as keyof Scans](...workerData.args as [never, never, never]).then(
  (result) => answer({ result }),
  ({ name, message, code }) => answer({ error: { name, message, code } }),
);
