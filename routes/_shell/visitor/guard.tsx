// Stands before every handler. It checks a pupil's sign-in against the database, and that a GET is its visitor's own.
import type { Handler } from "hono";
import { StoreError } from "../../_store/calls.ts";
import { holdWrites } from "../../_store/hold.ts";
import type { AppContext, AppEnv } from "../context.ts";
import { classPathOf, type Feature, type PupilStanding } from "../feature.ts";
import { LIVE_PATH } from "../live.tsx";
import { page, uncached } from "../page.tsx";
import { signOut } from "../player.ts";
import { Refusal } from "../refusal.ts";
import { deviceOf, visitorOf } from "./device.ts";
import { localeOf } from "./language.ts";
import { unnamedAddress } from "./naming.ts";
import { ownPath } from "./previous_page.ts";
import { FOR_HEADER, FOR_PARAMETER, isOwnPage } from "./protocol.ts";
import { whosePage } from "./whose.tsx";

type Answer = () => Response | Promise<Response>;

/** A post's owner is named in its body, so `readForm` checks that. Pages for anyone but a pupil stay synchronous. */
export function guardVisitor(handler: Handler<AppEnv>, feature: Feature): Handler<AppEnv> {
  return (c, next) => {
    const answer: Answer = () => handler(c, next), isPupil = deviceOf(c).pupil !== undefined;
    if (c.req.method === "POST") return isPupil ? postAsPupil(c, answer) : answer();
    return isPupil ? getAsPupil(c, answer, feature) : getNamed(c, answer);
  };
}

function getNamed(c: AppContext, answer: Answer): ReturnType<Answer> {
  const inAddress = c.req.query(FOR_PARAMETER), owner = inAddress ?? c.req.header(FOR_HEADER);
  if (owner !== undefined && !isOwnPage(visitorOf(c), owner)) return whosePage(c, owner);
  // The name leaves the address bar, so that the address can be bookmarked and passed on.
  return inAddress === undefined || c.req.path === LIVE_PATH ? answer() : c.redirect(unnamedAddress(c));
}

async function getAsPupil(c: AppContext, answer: Answer, feature: Feature): Promise<Response> {
  const standing = await checkPupil(c).catch(trustWhileDown);
  if (standing === "signed-in") return getNamed(c, answer);
  const path = standing === "ended" ? classPathOf(c) : undefined;
  signOut(c);
  // The class's own pages go on, since the pupil may be scanning their new card.
  if (!feature.checkPupil) return signedOutPage(c, path);
  c.set("isSignedOut", true);
  return getNamed(c, answer);
}

/** The check runs beside the handler's reads, and so costs no round trip. The handler's writes and answer wait for it. */
async function postAsPupil(c: AppContext, answer: Answer): Promise<Response> {
  const check = checkPupil(c), before = deviceOf(c);
  const mayWrite = check.then((standing) => {
    if (standing !== "signed-in") throw new Refusal(403, localeOf(c).words.shell.signedOut.why);
  });
  const answered = holdWrites(mayWrite, async () => await answer());
  await Promise.allSettled([answered, mayWrite]);
  if (await check.catch(trustWhileDown) === "signed-in") return answered;
  c.set("device", before);
  signOut(c);
  // The browser sends the post again, now without the pupil. If it was theirs, it is handed back.
  // Hono may hold the handler's answer already, which only an assignment replaces.
  return c.res = c.redirect(ownPath(c, c.req.url, "/"), 307);
}

function checkPupil(c: AppContext): Promise<PupilStanding> {
  return c.env.features.find((feature) => feature.checkPupil)?.checkPupil?.(c) ?? Promise.resolve("class-gone");
}

/** Pages that need no database are served while it is down. Those that do need it fail by themselves. */
function trustWhileDown(error: unknown): PupilStanding {
  if (error instanceof StoreError) return "signed-in";
  throw error;
}

function signedOutPage(c: AppContext, classPath: string | undefined): Response {
  const { shell: { signedOut, home }, term } = localeOf(c).words;
  return uncached(page(
    c,
    { title: signedOut.title, status: 403, layout: "lesson" },
    <section class="narrow panel">
      <h1>{signedOut.title}</h1>
      <p role="status">{classPath ? signedOut.why : signedOut.classGone}</p>
      <p>
        <a class="button primary" href={classPath ?? "/"}>{classPath ? term.desk.back : home}</a>
      </p>
    </section>,
  ));
}
