// The teacher's rule on games. It guides a signed-in pupil; signing out gets round it.
import { StoreError } from "../../_store/calls.ts";
import type { AppContext } from "../../_shell/context.ts";
import type { Feature, Gate } from "../../_shell/feature.ts";
import { visitorOf } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { lessonPage } from "../lesson.tsx";
import { migrateLent } from "../keys/lent_cookie.ts";
import { readDesk } from "./desk.tsx";
import { classPath, readSession } from "./session.ts";

/** Bars every game but the quiz, which is the work. Any page migrates the device's cookies first. */
export function gateOf({ needs }: Feature): Gate {
  const isGame = needs && !needs.includes("quiz");
  return (c) => {
    const migrated = migrateLent(c);
    const refusal = isGame && visitorOf(c).pupil ? Promise.resolve(migrated).then(() => turnAway(c)) : migrated;
    return refusal?.catch(playAnyway);
  };
}

async function turnAway(c: AppContext): Promise<Response | undefined> {
  const session = await readSession(c);
  if (!session || session.term.games === "all" || (await readDesk(c, session)).mayPlay) return undefined;
  const { desk } = localeOf(c).words.term;
  return lessonPage(
    c,
    { title: desk.notNow, status: 403 },
    <section class="panel doorway">
      <h1>{desk.notNow}</h1>
      <p>{session.term.games === "none" ? desk.noGames : desk.gamesLater}</p>
      <a class="button primary" href={classPath(session.term)}>{desk.back}</a>
    </section>,
  );
}

/** The games are promised while the database is down. */
function playAnyway(error: unknown): undefined {
  if (!(error instanceof StoreError)) throw error;
}
