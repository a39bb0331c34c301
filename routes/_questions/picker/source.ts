import {
  findTopic,
  generateQuestions,
  MAX_UPLOAD_BYTES,
  newInstructions,
  printedLength,
  skillQuestions,
  withIds,
} from "../../../engines/maths/mod.ts";
import { type Locale, localeById } from "../../_locales/locale.ts";
import { describeTooFew } from "../../_locales/quiz_wording.ts";
import type { AppContext } from "../../_shell/context.ts";
import { postSeed } from "../../_shell/forms/once.ts";
import type { FieldErrors } from "../../_shell/forms/reading.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { defineJob } from "../../_shell/workers/job.ts";
import { isOwn, pickOwn, SHORT_TEXT_CHARACTERS } from "../own/own_source.ts";
import { MAX_PAPER_CHARACTERS, MAX_QUIZ_QUESTIONS, type Paper } from "../paper/paper.ts";
import { readSetup, writeSetup } from "./address.ts";
import { chosenFields } from "./choice.ts";
import { skillTopic, topicOf } from "./topics.ts";

// A quiz, a sprint, a class and a worksheet all get their questions here: generated, or a teacher's own.

/** A teacher's questions travel in the form, where escapes make them longer than their file. */
export const MAX_SOURCE_BYTES = 5 * MAX_UPLOAD_BYTES;

/** Up to this many questions of a skill or a topic take less time than the trip to a worker. */
const FEW_QUESTIONS = 30;

export interface Source {
  paper: Paper;
  /** The options and seed, if the questions were generated. */
  address?: string;
}

export type Found = Source | { errors: FieldErrors };

/** The questions that a form asks for, or what to say beside its fields. `seed` is used if the form names none. */
export function findSource(typed: URLSearchParams, maxCount: number, seed: number, locale: Locale): Found {
  const fields = chosenFields(typed);
  return isOwn(fields) ? pickOwn(fields, maxCount, locale) : generatePaper(fields, maxCount, seed, locale);
}

/** Custom options never are, since proving that they allow few questions can take a second. */
export function isQuickToFind(typed: URLSearchParams, locale: Locale): boolean {
  const fields = chosenFields(typed);
  if (isOwn(fields)) return `${fields}`.length <= SHORT_TEXT_CHARACTERS;
  const { setup, errors } = readSetup(fields, FEW_QUESTIONS, locale);
  return setup ? !!(setup.skills ?? findTopic(setup.options)) : !errors.count;
}

const findQuizSource = defineJob(
  "paper",
  (fields: string, seed: number, locale: string) =>
    findSource(new URLSearchParams(fields), MAX_QUIZ_QUESTIONS, seed, localeById(locale)),
  { isSmall: (fields, _, locale) => isQuickToFind(new URLSearchParams(fields), localeById(locale)) },
);

/** For a form with a `Picker`, or any other of the quiz's: a paper that is small enough to store. */
export async function findPaper(c: AppContext, fields: URLSearchParams): Promise<Found> {
  const found = await findQuizSource(c, `${fields}`, postSeed(c), localeOf(c).id);
  if ("errors" in found) return found;
  const fitting = countFitting(found.paper, MAX_PAPER_CHARACTERS);
  return fitting === found.paper.questions.length
    ? found
    : { errors: { form: localeOf(c).words.quiz.errors.tooLong(fitting) } };
}

/** How many of a paper's questions, from the first on, fit in so many characters. */
function countFitting({ questions }: Paper, maxCharacters: number): number {
  let characters = 0;
  const fitting = questions.findIndex((question, index) =>
    (characters += printedLength(question) + newInstructions(question, questions[index - 1]).join().length) >
      maxCharacters
  );
  return fitting < 0 ? questions.length : fitting;
}

function generatePaper(fields: URLSearchParams, maxCount: number, freshSeed: number, locale: Locale): Found {
  const { setup, errors } = readSetup(fields, maxCount, locale);
  if (errors) return { errors };
  const { options, skills, currency, minutes, seed = freshSeed } = setup;
  const generated = skills
    ? skillQuestions(skills, options.count, seed, { repeat: true, currency, cash: locale.cash })
    : generateQuestions(options, seed, { repeat: true });
  if (!generated.ok) return { errors: { form: describeTooFew(locale.words.quizEngine, generated) } };
  const topic = skills ? undefined : findTopic(options);
  const questions = withIds(generated.questions.map((question) => topic ? { ...question, skill: topic } : question));
  const paper = {
    topic: skills ? skillTopic(skills) : topicOf(options),
    questions,
    distinct: generated.distinct < questions.length ? generated.distinct : undefined,
    limitSeconds: minutes && minutes * 60,
  };
  return { paper, address: `${writeSetup({ ...setup, seed })}` };
}
