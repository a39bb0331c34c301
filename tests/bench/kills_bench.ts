// Kills the server outright, while it writes and while it migrates. `KILLS=30` makes a short run.
import { runDeno, spawnServer, START_ARGS } from "../support/process.ts";
import { killWhileMigrating } from "./kills/migrating.ts";
import { killWhileWriting } from "./kills/writing.ts";
import { report } from "./report.ts";

const KILLS = Number(Deno.env.get("KILLS") ?? 1000);
const MIGRATING_SHARE = 0.2;
/** Each has a lane: a server that is killed beside the others, with a database of its own. */
const RELEASES = ["release-1", "release-2"];

const folder = await Deno.makeTempDir(), startedAt = performance.now();
// Most of the time goes on starting, and the package starts sooner than the source does.
const packaged = await runDeno(["run", "-A", "main.ts", "package"]);
if (packaged.code !== 0) throw new Error(packaged.error);
await runDeno(["-xzf", "dist/recess.tar.gz", "-C", folder], { program: "tar" });
const args = [...START_ARGS.slice(0, -1), "main.js"];
const serve = (database, options) =>
  spawnServer({ RECESS_DB: database }, { args, cwd: `${folder}/recess`, ...options });

const perLane = Math.ceil(KILLS / RELEASES.length), migrating = Math.ceil(perLane * MIGRATING_SHARE);
const lanes = await Promise.all(RELEASES.map(async (release, lane) => ({
  migrations: await killWhileMigrating(serve, folder, migrating, release),
  ...await killWhileWriting(serve, folder, perLane - migrating, lane),
}))).finally(() => Deno.remove(folder, { recursive: true }));

const [findings, errors, migrations] = ["findings", "errors", "migrations"]
  .map((name) => lanes.flatMap((lane) => lane[name]));
const lostOf = (some) => `${some.filter(({ lost }) => lost).length} of ${some.length}`;
report(`Acknowledged and then not found, after ${(perLane - migrating) * lanes.length} SIGKILLs`, lostOf(findings), 0);
for (const [kind, some] of Map.groupBy(findings, ({ name }) => name.split(" ")[0])) report(`  ${kind}`, lostOf(some));
const wrong = migrations.flatMap(({ wrong }) => wrong), entries = migrations.reduce((sum, one) => sum + one.entries, 0);
report(
  `Entries wrong after ${migrating * lanes.length} SIGKILLs in ${migrations.length} migrations`,
  `${wrong.length} of ${entries} ${wrong.slice(0, 3).join("; ")}`,
  0,
);
report("Errors", `${errors.length} ${errors.slice(0, 3).join("; ")}`, 0);
report("Took", `${Math.round((performance.now() - startedAt) / 1000)} s`);
if (errors.length + wrong.length > 0 || findings.some(({ lost }) => lost)) Deno.exitCode = 1;
