// Kills a server again and again while it migrates a release's database. The start that gets through must leave what
// one undisturbed start does, which `releases_test.ts` shows to be everything.
import { createReadStream, existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { createRandom } from "../../../engines/random.ts";
import { deriveToken, hashToken } from "../../../routes/_shell/visitor/tokens.ts";
import { readBackup, restoreEntries } from "../../../routes/_store/backup/entries.ts";
import { openEnvelope, TABLES } from "../../../routes/_store/table.ts";
import "../../../routes/app.ts";
import { entriesOf } from "../../support/site.ts";

const COPIES = 60;
/** The tables that migrations read. */
const MIGRATED = /^(class.*|term|practice|quiz-practice|run-save|run-log|profile)$/;
/** A migration draws these afresh. */
const DRAWN = new Set(["pin", "teacherPin", "seed"]);
const KILLS_PER_MIGRATION = 4;

function renamed(value, names) {
  if (typeof value === "string") return names.get(value) ?? value;
  if (Array.isArray(value)) return value.map((each) => renamed(each, names));
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, renamed(each, names)]));
}

/** Stores a release's players and classes many times over, under other ids, as if it had been in use until now. */
async function restoreLarger(release, database) {
  const file = (ending) => new URL(`../../fixtures/${release}.${ending}`, import.meta.url);
  const all = await Array.fromAsync(readBackup(createReadStream(file("jsonl"))));
  const entries = all.filter(({ key }) => MIGRATED.test(key[0]));
  const ageMs = Date.now() - JSON.parse(await Deno.readTextFile(file("json"))).now;
  const idsIn = (...tables) => entries.filter(({ key }) => tables.includes(key[0])).map(({ key }) => key[1]);
  const copies = Array.from({ length: COPIES }, (_, copy) =>
    renamed(
      entries.map(({ key, value }) => ({ key, value: { ...value, expiresAt: value.expiresAt + ageMs } })),
      new Map([
        ...idsIn("profile").map((id) => [id, hashToken(`${id} ${copy}`)]),
        ...idsIn("class", "term").map((code) => [code, deriveToken([code, `${copy}`], code.length)]),
      ]),
    ));
  using kv = await Deno.openKv(database);
  await restoreEntries(kv, copies.flat());
}

async function contentOf(database) {
  using kv = await Deno.openKv(database);
  return new Map((await entriesOf(kv)).map(({ key, value: stored }) => {
    const { value, expiresAt } = openEnvelope(TABLES.get(key[0]), key, stored, 0);
    return [key.join(" "), JSON.stringify([value, expiresAt], (name, each) => DRAWN.has(name) ? typeof each : each)];
  }));
}

/** Gives how many entries each finished migration left, and the keys of those that differ. */
export async function killWhileMigrating(serve, folder, kills, release) {
  const original = `${folder}/${release}`, random = createRandom(kills), findings = [];
  await restoreLarger(release, original);

  /** Gives how long the start took from opening the database; undefined if it was killed first. */
  async function start(database, killAfterMs) {
    // A server leaves this file once the database is open, and then migrates it.
    const marker = `${database}-used`;
    if (existsSync(marker)) await Deno.remove(marker);
    let child, isOver = false, isKilled = false;
    const starting = serve(database, { onSpawn: (spawned) => child = spawned })
      .catch((error) => isKilled ? undefined : Promise.reject(error)).finally(() => isOver = true);
    while (!isOver && !existsSync(marker)) await sleep(2);
    const openedAt = performance.now();
    const timer = killAfterMs === undefined ? undefined : setTimeout(() => {
      isKilled = true;
      child.kill("SIGKILL");
    }, killAfterMs);
    const server = await starting.finally(() => clearTimeout(timer)), ms = performance.now() - openedAt;
    await server?.stop("SIGKILL");
    return server && ms;
  }

  async function freshCopy(number) {
    for (const side of ["", "-wal"]) {
      if (existsSync(original + side)) await Deno.copyFile(original + side, `${original}-${number}${side}`);
    }
    return `${original}-${number}`;
  }

  const undisturbed = await freshCopy(0), wholeMs = await start(undisturbed), expected = await contentOf(undisturbed);
  if (isDeepStrictEqual(expected, await contentOf(original))) throw new Error(`${release} needed no migration`);
  for (let left = kills, number = 1; left > 0; number++) {
    const database = await freshCopy(number), before = left;
    const nextKillMs = () => left > 0 ? random.int(0, Math.ceil(2 * wholeMs / KILLS_PER_MIGRATION)) : undefined;
    while (await start(database, nextKillMs()) === undefined) left--;
    if (left === before) continue;
    const found = await contentOf(database), keys = new Set([...expected.keys(), ...found.keys()]);
    findings.push({ entries: keys.size, wrong: [...keys].filter((key) => found.get(key) !== expected.get(key)) });
  }
  return findings;
}
