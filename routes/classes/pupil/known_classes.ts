// A device shows a class's given names only once one of its pupils has signed in there.
import { getCookie } from "hono/cookie";
import type { AppContext } from "../../_shell/context.ts";
import { writeCookie } from "../../_shell/visitor/cookies.ts";
import { deriveToken } from "../../_shell/visitor/tokens.ts";
import type { Pupil, TermClass } from "../term/tables.ts";

const COOKIE_NAME = "classes";
const MAX_CLASSES_PER_DEVICE = 20;

function entriesOf(c: AppContext): string[] {
  return getCookie(c, COOKIE_NAME)?.split(".", MAX_CLASSES_PER_DEVICE) ?? [];
}

/** It names the last pupil to sign in, so the device of a child who leaves the class stops showing names. */
function entryFor({ code, seed }: TermClass, { id }: Pupil): string {
  return [code, id, deriveToken([seed, id, "device"])].join("-");
}

export function rememberClass(c: AppContext, term: TermClass, pupil: Pupil): void {
  const others = entriesOf(c).filter((entry) => !entry.startsWith(`${term.code}-`));
  writeCookie(c, COOKIE_NAME, [entryFor(term, pupil), ...others].slice(0, MAX_CLASSES_PER_DEVICE).join("."));
}

export function knowsClass(c: AppContext, term: TermClass): boolean {
  const entry = entriesOf(c).find((entry) => entry.startsWith(`${term.code}-`));
  const pupil = term.pupils.find(({ id }) => id === entry?.split("-")[1]);
  // Anyone can join a quiz by link, so having done so opens no names.
  return !term.openWork && pupil !== undefined && entry === entryFor(term, pupil);
}

export function isUsedByPupils(c: AppContext): boolean {
  return entriesOf(c).length > 0;
}
