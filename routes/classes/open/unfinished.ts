// A pupil who joins learns their PIN with their marks. Until then, the device that they joined on can bring them back.
import { getCookie } from "hono/cookie";
import type { AppContext } from "../../_shell/context.ts";
import { writeCookie } from "../../_shell/visitor/cookies.ts";
import { deriveToken } from "../../_shell/visitor/tokens.ts";
import type { Pupil, TermClass } from "../term/tables.ts";
import { markRecords } from "../work/tables.ts";
import { joinPath } from "./paths.ts";

const COOKIE_NAME = "joined";
/** Long enough to finish a quiz as homework. */
const COOKIE_SECONDS = 7 * 86_400;
const MAX_ENTRIES = 10;

const entriesOf = (c: AppContext): string[] => getCookie(c, COOKIE_NAME)?.split(".", MAX_ENTRIES) ?? [];
const entryFor = ({ seed }: TermClass, { id, pin }: Pupil): string => `${id}-${deriveToken([seed, id, pin, "joined"])}`;

export function noteJoined(c: AppContext, term: TermClass, pupil: Pupil): void {
  const entries = [...new Set([entryFor(term, pupil), ...entriesOf(c)])].slice(0, MAX_ENTRIES);
  writeCookie(c, COOKIE_NAME, entries.join("."), { path: joinPath(term.code), seconds: COOKIE_SECONDS });
}

/** Those who joined on this device, and have handed nothing in. */
export async function unfinishedHere(c: AppContext, term: TermClass): Promise<Pupil[]> {
  const joined = entriesOf(c).flatMap((entry) =>
    term.pupils.find((pupil) => entry.startsWith(pupil.id) && entry === entryFor(term, pupil)) ?? []
  );
  const records = await c.env.store.readMany(markRecords, joined.map(({ id }) => [term.code, id]));
  return joined.filter((_, index) => !records[index]!.value?.some(({ mark }) => mark));
}
