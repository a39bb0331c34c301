// The links and cookies that were handed out for a quiz by link before it was migrated. They still lead to it.
import { getCookie } from "hono/cookie";
import type { VNode } from "preact";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readFields } from "../../_shell/forms/reading.ts";
import { notFound } from "../../_shell/frame/errors.tsx";
import { currentPlayerId, publicName } from "../../_shell/player.ts";
import { writeCookie } from "../../_shell/visitor/cookies.ts";
import { visitorOf } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { deriveToken, hashToken, randomToken } from "../../_shell/visitor/tokens.ts";
import type { Store } from "../../_store/store.ts";
import { namedClass } from "../pupil/door.tsx";
import { signIn } from "../pupil/session.ts";
import { sittingPath } from "../pupil/sitting.ts";
import { resultsFile } from "../results/csv.ts";
import { findClassOf, openKey } from "../teach/access.ts";
import { isSharedDevice, openSecretLink } from "../keys/unlock.tsx";
import { beginRemoval, changeClass } from "../term/lifetime.ts";
import { type TermClass, terms } from "../term/tables.ts";
import { listWorks, type Work } from "../work/tables.ts";
import { makers } from "./migration.ts";
import { joinPath } from "./paths.ts";

/** Holds the secrets of a device's pupils, the latest first. One who has handed the device on has a mark after theirs. */
const PUPIL_COOKIE = "pupil";

async function firstWork(c: AppContext, { code }: TermClass): Promise<Work> {
  const [work] = (await listWorks(c.env.store, code)).sort((one, other) => one.createdAt - other.createdAt);
  if (!work) throw notFound(c);
  return work;
}

export function openTeachersLink(c: AppContext): Promise<Response> {
  return openSecretLink(c, c.req.param("secret")!);
}

export function openResultsLink(c: AppContext): Promise<Response> {
  return openSecretLink(c, c.req.param("secret")!, async (term) => `/work/${(await firstWork(c, term)).id}`);
}

/** Answers at once, for a program that keeps no cookies. */
export async function openCsvLink(c: AppContext): Promise<Response> {
  const term = !isSharedDevice(c) && await findClassOf(c, openKey(c, c.req.param("secret")));
  return term ? resultsFile(c, term, await firstWork(c, term)) : openResultsLink(c);
}

/** Trades the latest pupil's secret for a sign-in, once. */
export async function openPupilsPage(c: AppContext): Promise<Response> {
  const term = await namedClass(c);
  const [secret = "", ...others] = getCookie(c, PUPIL_COOKIE)?.split(".") ?? [];
  const pupil = term.pupils.find(({ cookieHash }) => cookieHash === publicName(hashToken(secret)));
  if (!pupil) return c.redirect(joinPath(term.code));
  writeCookie(c, PUPIL_COOKIE, others.join("."), { path: joinPath(term.code) });
  await signIn(c, term, pupil);
  return c.redirect(sittingPath({ term, pupil }, await firstWork(c, term)));
}

async function madeBy(store: Store, playerId: string): Promise<TermClass[]> {
  const codes = await store.list(makers, [playerId]);
  const found = await store.readMany(terms, codes.map(({ value }) => [value]));
  return found.flatMap(({ value }) => value?.openWork ? value : []);
}

export async function makersSection(c: AppContext, playerId: string): Promise<VNode | null> {
  const classes = await madeBy(c.env.store, playerId);
  return classes.length === 0 ? null : (
    <section class="panel" data-accent="quiz">
      <h2>{localeOf(c).words.term.start.yours}</h2>
      <PostForm class="row">
        {classes.map(({ code, name }) => (
          <button key={code} type="submit" formaction={`/classes/${code}`}>
            <bdi>{name}</bdi>
          </button>
        ))}
      </PostForm>
    </section>
  );
}

/** Opens a class for its maker, with the secret that follows from their own. */
export async function openAsMaker(c: AppContext): Promise<Response> {
  await readFields(c);
  const playerId = currentPlayerId(c);
  const term = playerId && (await madeBy(c.env.store, playerId)).find(({ code }) => code === c.req.param("term"));
  if (!term) throw notFound(c);
  const secret = deriveToken([visitorOf(c).player!.secret, term.code, "class"]);
  const hash = hashToken(secret);
  await changeClass(c.env.store, term.code, ({ otherLinks = [], teacherPin: pin }) => ({
    otherLinks: [...otherLinks.filter((link) => link.hash !== hash), { hash, pin }],
  }));
  return openSecretLink(c, secret);
}

/** Whoever had the maker's old recovery code could work out their links, so those end with it. */
export async function endMakersLinks(store: Store, playerId: string): Promise<void> {
  for (const { code } of await madeBy(store, playerId)) {
    await changeClass(store, code, () => ({ secretHash: hashToken(randomToken()), otherLinks: undefined }));
  }
}

export async function removeMakersClasses(store: Store, playerId: string): Promise<void> {
  for (const { code } of await madeBy(store, playerId)) await beginRemoval(store, code);
}
