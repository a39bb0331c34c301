import type { AppContext } from "../../_shell/context.ts";
import { download } from "../../_shell/page.tsx";
import { readPractice, readTablesChecks } from "../../practice/mod.ts";
import { playerIdOf, type TermClass } from "../term/tables.ts";
import { listWorks, markRecords, papers, SHARED, sittings } from "../work/tables.ts";
import { taughtClass } from "./access.ts";

const EXPORT_VERSION = 2;

/** All that the class holds, less its secrets. */
export async function downloadClass(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  return download(c, `class-${term.code}.json`, "application/json", classJson(c, term));
}

/** One pupil at a time, so that a year's answers are never in memory together. */
async function* classJson(c: AppContext, term: TermClass): AsyncGenerator<string> {
  const { store, now } = c.env;
  const { code, name, games, timeZone } = term;
  const playerIds = term.pupils.map((pupil) => playerIdOf(term, pupil));
  const [works, practice, checks] = await Promise.all([
    listWorks(store, code),
    readPractice(store, playerIds),
    readTablesChecks(store, playerIds),
  ]);
  // By work, with the try's number after it from the second on.
  const byWork = <T>(rows: { key: readonly unknown[]; value: T }[]): Record<string, T> =>
    Object.fromEntries(rows.map(({ key, value }) => [key.slice(2).join("/"), value]));
  const exportedAt = new Date(now()).toISOString();
  const shared = byWork(await store.list(papers, [code, SHARED]));
  const head = JSON.stringify({ version: EXPORT_VERSION, exportedAt, name, games, timeZone, works, papers: shared });
  yield `${head.slice(0, -1)},"pupils":[`;
  for (const [index, { id, name, group }] of term.pupils.entries()) {
    const [tries = [], answers, own] = await Promise.all([
      store.get(markRecords, [code, id]),
      store.list(sittings, [code, id]),
      store.list(papers, [code, id]),
    ]);
    const pupil = { id, name, group, tries, answers: byWork(answers), ownPapers: byWork(own) };
    yield index === 0 ? "\n" : ",\n";
    yield JSON.stringify({ ...pupil, practice: practice[index], tablesChecks: checks[index] });
  }
  yield "\n]}\n";
}
