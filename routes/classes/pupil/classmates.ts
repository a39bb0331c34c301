import type { AppContext } from "../../_shell/context.ts";
import { playerIdOf } from "../term/tables.ts";
import { readSession } from "./session.ts";

export async function classmateIds(c: AppContext): Promise<string[] | undefined> {
  const term = (await readSession(c))?.term;
  return term?.pupils.map((pupil) => playerIdOf(term, pupil));
}
