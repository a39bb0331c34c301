// One press makes new work out of mistakes, for the pupils who made them.
import * as v from "valibot";
import { needsHelp } from "../../../engines/maths/marks/mod.ts";
import type { Question } from "../../../engines/maths/mod.ts";
import { type Paper, paperOf } from "../../_questions/paper/paper.ts";
import type { AppContext } from "../../_shell/context.ts";
import { readPost, Text } from "../../_shell/forms/schema.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { readLearning, skillText } from "../marks/learning.ts";
import { chosenPupils, readBook } from "../marks/reading.ts";
import { MAX_NAME_CHARACTERS } from "../names.ts";
import { taughtClass, teachPath } from "../teach/access.ts";
import type { Pupil, TermClass } from "../term/tables.ts";
import { assign, namedWork } from "../work/assign.ts";
import { titleOf } from "../work/labels.tsx";
import { makePaper } from "../work/papers.ts";
import { classDay, readProgress, sharedIn } from "../work/progress.ts";
import { answersOf, readHandedIn } from "../work/sittings.ts";
import type { Work } from "../work/tables.ts";

const QUESTIONS = 10;

const FollowUpForm = v.object({ group: Text, work: Text, skill: Text });

/** Either a recipe for these pupils, or a paper for each of them. */
interface FollowUp extends Pick<Work, "recipe" | "ownLevel" | "hideAnswers" | "sources"> {
  about: string;
  pupilIds: string[];
  papers?: Record<string, Paper>;
}

export async function setFollowUp(c: AppContext): Promise<Response> {
  const { group, work, skill } = await readPost(c, FollowUpForm);
  const term = await taughtClass(c);
  const { work: words } = localeOf(c).words.term;
  const pupils = chosenPupils(term, group);
  const { about, papers, ...made } = work
    ? await afterWork(c, term, pupils, work)
    : skill
    ? await afterSkill(c, term, pupils, skill)
    : await afterFacts(c, term, pupils);
  if (made.pupilIds.length === 0) throw new Refusal(409, words.nothingMissed);
  const title = words.followUpOf(about).slice(0, MAX_NAME_CHARACTERS).toWellFormed();
  await assign(c, term, [{
    work: { ...made, title, kind: "quiz", opens: classDay(c, term), eachOwn: true },
    papers,
  }]);
  return redirectWithNotice(c, teachPath(term), "assigned");
}

function ownMisses(about: string, misses: [pupilId: string, Question[]][]): FollowUp {
  const papers = misses.flatMap(([id, questions]) =>
    questions.length > 0 ? [[id, paperOf("missed", questions.slice(0, QUESTIONS))] as const] : []
  );
  return { about, pupilIds: papers.map(([id]) => id), papers: Object.fromEntries(papers) };
}

/** Questions that are asked again show their answers no sooner than the work that they came from. */
function secrecyOf(from: Work[]): Pick<Work, "hideAnswers" | "sources"> {
  const sources = [...new Set(from.flatMap(sharedIn))];
  return {
    hideAnswers: from.some(({ hideAnswers }) => hideAnswers) || undefined,
    sources: sources.length > 0 ? sources : undefined,
  };
}

async function afterWork(c: AppContext, term: TermClass, pupils: Pupil[], id: string): Promise<FollowUp> {
  const [work, { cellOf }] = await Promise.all([namedWork(c, term, id), readProgress(c, term)]);
  const counted = pupils.flatMap((pupil) => {
    const number = cellOf(work, pupil)?.counted?.number;
    return number ? { pupilId: pupil.id, work, number } : [];
  });
  const handedIn = await readHandedIn(c.env.store, term, counted);
  const misses = ownMisses(
    titleOf(work, localeOf(c).words),
    handedIn.map((one) => [
      one.pupilId,
      answersOf(one).flatMap(({ verdict, question }) => verdict === "right" ? [] : question),
    ]),
  );
  return { ...misses, ...secrecyOf([work]) };
}

/** Each pupil is asked at the level that their marks lead to. The recipe has the lowest, for printing. */
async function afterSkill(c: AppContext, term: TermClass, pupils: Pupil[], skill: string): Promise<FollowUp> {
  const weak = (await readBook(c, term, pupils)).rows.filter(({ skills }) => needsHelp(skills().get(skill)));
  const levels = weak.flatMap(({ skills }) => skills().get(skill)!.nextLevel ?? []);
  const ownLevel = levels.length > 0 || undefined;
  const choice = ownLevel ? `${skill}:${Math.max(Math.min(...levels), 1)}` : skill;
  const made = await makePaper(c, new URLSearchParams({ skill: choice, count: `${QUESTIONS}` }));
  const [about, pupilIds] = [skillText(skill, localeOf(c).words), weak.map(({ pupil }) => pupil.id)];
  return "errors" in made ? { about, pupilIds: [] } : { about, pupilIds, recipe: made.recipe, ownLevel };
}

async function afterFacts(c: AppContext, term: TermClass, pupils: Pupil[]): Promise<FollowUp> {
  const learning = await readLearning(c, await readBook(c, term, pupils));
  const { facts: about } = localeOf(c).words.term.marks;
  const from = learning.flatMap(({ facts, missedIn }) => facts.slice(0, QUESTIONS).flatMap(missedIn));
  return { ...ownMisses(about, learning.map(({ pupil, facts }) => [pupil.id, facts])), ...secrecyOf(from) };
}
