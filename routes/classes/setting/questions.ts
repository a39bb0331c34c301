// The questions that "Set work" asks for, with any that the teacher has swapped.
import * as v from "valibot";
import { printQuestion, questionKey } from "../../../engines/maths/mod.ts";
import { MAX_SEED } from "../../../engines/random.ts";
import type { Locale } from "../../_locales/locale.ts";
import { MAX_QUIZ_QUESTIONS, type Paper } from "../../_questions/paper/paper.ts";
import { sourceFields } from "../../_questions/picker/choice.ts";
import { tickedSkills } from "../../_questions/picker/skill_list.tsx";
import type { AppContext } from "../../_shell/context.ts";
import type { FieldErrors } from "../../_shell/forms/reading.ts";
import { expectFields, fieldValues, MaybeWhole, Text, Whole } from "../../_shell/forms/schema.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { type Made, makePaper } from "../work/papers.ts";
import type { Work } from "../work/tables.ts";

/** Starts the fields of the second list of skills, which is for daily practice. */
export const PRACTISE = "practise-";
/** Drawn at once, for all the swaps of one paper. */
const SPARE_QUESTIONS = MAX_QUIZ_QUESTIONS;

const Swaps = v.object({ seed: MaybeWhole, swap: v.pipe(v.array(Whole), v.maxLength(SPARE_QUESTIONS)) });

/** Work that a form was filled in from, with the paper that its pupils share. */
export interface Earlier {
  work: Work;
  paper?: Paper;
}

export type Questions = Pick<Work, "topic" | "recipe" | "eachOwn" | "ownLevel"> & { paper?: Paper };

/** The fields that ask for an earlier piece's questions. */
export function questionFields({ work, paper }: Earlier, { words }: Locale): URLSearchParams {
  const fields = new URLSearchParams(work.recipe);
  if (work.kind === "practice") {
    return new URLSearchParams(tickedSkills(fields).map((skill) => [`${PRACTISE}skill`, skill]));
  }
  if (paper && !work.recipe) {
    const lines = paper.questions.map((question, index) => `${index + 1}) ${printQuestion(question, words.wording)}`);
    fields.set("text", lines.join("\n"));
    fields.set("notation", "point");
    if (paper.limitSeconds) fields.set("minutes", `${paper.limitSeconds / 60}`);
  }
  if (paper) fields.set("same", "on");
  if (work.ownLevel) fields.set("ownLevel", "on");
  return fields;
}

/** A form that still asks for the `earlier` questions gets those very ones. */
export async function readQuestions(
  c: AppContext,
  kind: Work["kind"],
  fields: URLSearchParams,
  earlier?: Earlier,
): Promise<Questions | { errors: FieldErrors }> {
  if (kind === "check") return { eachOwn: true };
  if (kind === "practice") {
    const skills = new URLSearchParams(tickedSkills(fields, PRACTISE).map((skill) => ["skill", skill]));
    return { eachOwn: false, recipe: `${skills}` };
  }
  const locale = localeOf(c);
  const asked = (fields: URLSearchParams): string =>
    `${sourceFields(fields, locale)} ${fieldValues(v.object({ minutes: Text }), fields).minutes}`.replaceAll("%0D", "");
  const made = earlier?.paper && asked(fields) === asked(questionFields(earlier, locale))
    ? { paper: earlier.paper, recipe: earlier.work.recipe }
    : await makePaper(c, fields);
  if ("errors" in made) return made;
  const { recipe, paper: { topic } } = made;
  const eachOwn = recipe !== undefined && !fields.has("same");
  if (eachOwn && fields.has("ownLevel") && topic.name !== "skills") {
    return { errors: { ownLevel: locale.words.term.work.needsLevels } };
  }
  if (!eachOwn && fields.has("ownLevel")) return { errors: { ownLevel: locale.words.term.work.levelsDiffer } };
  const paper = eachOwn ? made.paper : await withSwaps(c, made, fields);
  return { topic, recipe, eachOwn, ownLevel: fields.has("ownLevel") || undefined, paper };
}

/** Each `swap` field replaces the question at that place with the next spare one that the paper has not had. */
async function withSwaps(c: AppContext, { paper, recipe }: Made, fields: URLSearchParams): Promise<Paper> {
  const { seed = 0, swap: places } = expectFields(c, Swaps, fields);
  if (places.length === 0 || !recipe) return paper;
  const wanted = new URLSearchParams(recipe);
  wanted.set("count", `${SPARE_QUESTIONS}`);
  wanted.set("seed", `${(seed + 1) % MAX_SEED}`);
  const drawn = await makePaper(c, wanted);
  const [questions, had] = [[...paper.questions], new Set(paper.questions.map(questionKey))];
  const spares = "paper" in drawn ? drawn.paper.questions : [];
  for (const place of places.filter((place) => place < questions.length)) {
    const { id, skill } = questions[place]!;
    const spare = spares.find((spare) => spare.skill === skill && !had.has(questionKey(spare)));
    if (!spare) continue;
    had.add(questionKey(spare));
    questions[place] = { ...spare, id };
  }
  return { ...paper, questions };
}
