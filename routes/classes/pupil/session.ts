// Signing in makes a pupil's player the device's visitor, so that their practice and games follow them.
import type { AppContext } from "../../_shell/context.ts";
import type { PupilStanding } from "../../_shell/feature.ts";
import { currentPlayerId, newPlayer, switchTo } from "../../_shell/player.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { type PupilSession, visitorOf } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { deriveToken } from "../../_shell/visitor/tokens.ts";
import { lockDevice } from "../keys/device.ts";
import { familyCode } from "../family/device.ts";
import { speakTo } from "../family/words.ts";
import { noteUse } from "../term/lifetime.ts";
import { playerIdOf, playerSecretOf, type Pupil, resetsOf, type TermClass, terms } from "../term/tables.ts";
import { rememberClass } from "./known_classes.ts";

export interface SignedIn {
  term: TermClass;
  pupil: Pupil;
}

/** What each request's sign-in was found to be, so that the check and the handler share one read. */
const findings = new WeakMap<PupilSession, Promise<Partial<SignedIn>>>();

export function classPath({ code }: Pick<TermClass, "code">, page: string = ""): string {
  return `/class/${code}${page}`;
}

/** Stands for the PIN in a card's QR code and in the cookie, so a new PIN ends both. */
export function proofOf({ seed }: TermClass, pupil: Pupil): string {
  return deriveToken([seed, pupil.id, pupil.pin, "proof", ...resetsOf(pupil)]);
}

export function signedInPath(c: AppContext): string | undefined {
  const { pupil } = visitorOf(c);
  return pupil && classPath(pupil);
}

async function lookUp(c: AppContext, session: PupilSession): Promise<Partial<SignedIn>> {
  const playerId = currentPlayerId(c), term = await c.env.store.get(terms, [session.code]);
  // Once it has gone, only the device's cookie can say that it was a family.
  speakTo(c, term ?? { isFamily: familyCode(c) === session.code });
  if (!term) return {};
  const pupil = term.isArchived ? undefined : term.pupils.find(({ id }) => id === session.pupilId);
  return pupil && proofOf(term, pupil) === session.proof && playerIdOf(term, pupil) === playerId
    ? { term, pupil }
    : { term };
}

function findingOf(c: AppContext, session: PupilSession): Promise<Partial<SignedIn>> {
  if (!findings.has(session)) findings.set(session, lookUp(c, session));
  return findings.get(session)!;
}

/** The pupil who is signed in here, if their class still has them with that PIN. */
export async function readSession(c: AppContext): Promise<SignedIn | undefined> {
  const session = visitorOf(c).pupil, { term, pupil } = session ? await findingOf(c, session) : {};
  return term && pupil && { term, pupil };
}

export async function checkPupil(c: AppContext): Promise<PupilStanding> {
  const { term, pupil } = await findingOf(c, visitorOf(c).pupil!);
  return pupil ? "signed-in" : term ? "ended" : "class-gone";
}

/** The pupil who is signed in to the class that the address names. A post counts as a use of the class. */
export async function currentPupil(c: AppContext): Promise<SignedIn> {
  const session = await readSession(c);
  if (!session || session.term.code !== c.req.param("term")) {
    throw new Refusal(403, localeOf(c).words.term.errors.signedOut);
  }
  return c.req.method === "POST"
    ? { ...session, term: await noteUse(c.env.store, session.term, c.env.now()) }
    : session;
}

export async function signIn(c: AppContext, term: TermClass, pupil: Pupil): Promise<void> {
  await Promise.all([lockDevice(c), noteUse(c.env.store, term, c.env.now())]);
  const session = { code: term.code, pupilId: pupil.id, proof: proofOf(term, pupil) };
  await switchTo(c, newPlayer(playerSecretOf(term, pupil)), session);
  rememberClass(c, term, pupil);
}
