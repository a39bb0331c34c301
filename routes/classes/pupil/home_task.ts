import type { AppContext } from "../../_shell/context.ts";
import type { HomeTask } from "../../_shell/feature.ts";
import { visitorOf } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { familyCode } from "../family/device.ts";
import { titleOf } from "../work/labels.tsx";
import { readDesk } from "./desk.tsx";
import { classPath, readSession } from "./session.ts";

/** The piece of work that is due soonest, for the home page. A family's device first asks who plays. */
export async function setWorkTask(c: AppContext, playerId: string | undefined): Promise<HomeTask | undefined> {
  const session = playerId && await readSession(c), { words } = localeOf(c);
  const family = !visitorOf(c).pupil && familyCode(c);
  if (family) {
    return {
      note: words.practice.today.intro,
      label: words.family.whoPlays,
      path: classPath({ code: family }),
      isSet: true,
    };
  }
  if (!session) return undefined;
  const { toDo } = await readDesk(c, session), work = toDo[0]?.work;
  return work && {
    note: words.home.toDo(toDo.length),
    label: titleOf(work, words),
    path: classPath(session.term, `/work/${work.id}/start`),
    fields: {},
    isSet: true,
  };
}

/** A family's children take turns on one device, so each must see whose turn it is. */
export async function familyChildName(c: AppContext): Promise<string | undefined> {
  const session = await readSession(c);
  return session?.term.isFamily ? session.pupil.name : undefined;
}
