import type { Catalogue } from "../../_locales/catalogues.ts";
import type { Paper } from "../../_questions/paper/paper.ts";
import { topicText } from "../../_questions/picker/topics.ts";
import type { AppContext } from "../../_shell/context.ts";
import { idOf, type Player, playersOf } from "../../_shell/player.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { deriveToken, hashToken, isToken } from "../../_shell/visitor/tokens.ts";
import { CODE_LENGTH, findByCode } from "../codes.ts";
import { CLASS_DAYS, type Classroom, classrooms, readClass, readClassPaper } from "./tables.ts";

/** A class as its teacher has it: with the secret of their link, which the database does not hold. */
export type OpenClass = Classroom & { secret: string };

export function joinPath(code: string): string {
  return `/c/${code}`;
}

export function teacherPath({ code, secret }: Pick<OpenClass, "code" | "secret">): string {
  return `/classes/${code}/${secret}`;
}

/** The secret of the link that a class's maker is given. It follows from their own, so My page can show it again. */
export function makersSecret({ secret }: Player, code: string): string {
  return deriveToken([secret, code, "class"]);
}

/** Whether this secret opens the class on any device. */
export function isLinked({ secret, secretHashes }: OpenClass): boolean {
  return secretHashes.includes(hashToken(secret));
}

export function titleOf({ title, topic }: Classroom, words: Catalogue): string {
  return title || (topic.name === "own" ? words.quiz.name : topicText(topic, words));
}

/** The class with a code as someone typed it. Wrong guesses are rate-limited. */
export function findClass(c: AppContext, typed: string): Promise<Classroom | undefined> {
  return findByCode(c, classrooms, typed);
}

/** The class that a teacher's secret link names. A wrong secret gets the same answer as a class that never was. */
export async function teachersClass(c: AppContext): Promise<OpenClass> {
  const { code, secret } = c.req.param() as Record<string, string>;
  const stored = isToken(code, CODE_LENGTH) && isToken(secret) ? await readClass(c.env.store, code) : undefined;
  const classroom = stored && { ...stored, secret: secret! };
  if (classroom && (isLinked(classroom) || isMaker(c, classroom))) return classroom;
  throw noSuchClass(c);
}

/** The maker gets in from My page even if the class's link is another: an older one, or one from the site's host. */
function isMaker(c: AppContext, { code, secret, teacherId }: OpenClass): boolean {
  const [player] = playersOf(c);
  return player !== undefined && idOf(player) === teacherId && makersSecret(player, code) === secret;
}

export async function paperOf(c: AppContext, code: string): Promise<Paper> {
  const paper = await readClassPaper(c.env.store, code);
  if (!paper) throw noSuchClass(c);
  return paper;
}

export function noSuchClass(c: AppContext): Refusal {
  return new Refusal(404, localeOf(c).words.classes.errors.noSuchClass(CLASS_DAYS));
}
