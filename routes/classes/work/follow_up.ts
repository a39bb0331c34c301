// One press makes new work out of mistakes, for the pupils who made them.
import { questionKey } from "../../../engines/maths/mod.ts";
import { verdictAt } from "../../_questions/paper/marking.ts";
import { paperOf } from "../../_questions/paper/paper.ts";
import type { AppContext } from "../../_shell/context.ts";
import { readFields } from "../../_shell/forms/reading.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { chosenPupils, needsHelp, readLearning, strandText, weakestFacts } from "../marks/learning.ts";
import { mostMissed } from "../most_missed.tsx";
import { MAX_NAME_CHARACTERS } from "../names.ts";
import { taughtClass, teachPath } from "../teach/access.ts";
import type { Pupil, TermClass } from "../term/tables.ts";
import { assign, namedWork } from "./assign.ts";
import { readAnswered } from "./page.tsx";
import { type Made, makePaper } from "./papers.ts";
import { classDay } from "./progress.ts";

const QUESTIONS = 10;

interface FollowUp extends Made {
  about: string;
  pupils: Pupil[];
}

export async function setFollowUp(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const term = await taughtClass(c);
  const { work: words } = localeOf(c).words.term;
  const group = chosenPupils(term, fields.get("group"));
  const found = fields.has("work")
    ? await afterWork(c, term, group, fields.get("work")!)
    : fields.has("strand")
    ? await afterStrand(c, term, group, fields.get("strand")!)
    : await afterFacts(c, term, group);
  if (!found?.pupils.length) throw new Refusal(409, words.nothingMissed);
  const { about, pupils, paper, recipe } = found;
  await assign(c, term, {
    title: words.followUpOf(about).slice(0, MAX_NAME_CHARACTERS).toWellFormed(),
    kind: "quiz",
    pupilIds: pupils.map(({ id }) => id),
    opens: classDay(c, term),
    recipe,
    eachOwn: recipe !== undefined,
  }, paper);
  return redirectWithNotice(c, teachPath(term), "assigned");
}

async function afterWork(c: AppContext, term: TermClass, group: Pupil[], id: string): Promise<FollowUp> {
  const work = await namedWork(c, term, id);
  const answered = await readAnswered(c.env.store, term, work, group);
  const questions = mostMissed(answered, QUESTIONS).map(({ question }) => question);
  const keys = questions.map(questionKey);
  const missedAny = answered.filter(({ paper, submission }) =>
    paper.questions.some((question, index) =>
      keys.includes(questionKey(question)) && verdictAt(submission, index) !== "right"
    )
  );
  return {
    about: work.title,
    pupils: missedAny.map(({ pupil }) => pupil),
    paper: paperOf("missed", questions),
  };
}

async function afterStrand(
  c: AppContext,
  term: TermClass,
  group: Pupil[],
  strand: string,
): Promise<FollowUp | undefined> {
  const learning = await readLearning(c, term, group);
  const pupils = learning.filter(({ strands }) => needsHelp(strands.get(strand))).map(({ pupil }) => pupil);
  const made = pupils.length > 0 &&
    await makePaper(c, new URLSearchParams({ source: "topic", topic: strand, count: `${QUESTIONS}` }));
  return made && "paper" in made ? { ...made, about: strandText(strand, localeOf(c).words), pupils } : undefined;
}

async function afterFacts(c: AppContext, term: TermClass, group: Pupil[]): Promise<FollowUp> {
  const facts = weakestFacts(await readLearning(c, term, group), QUESTIONS);
  return {
    about: localeOf(c).words.term.marks.facts,
    pupils: [...new Set(facts.flatMap(({ pupils }) => pupils))],
    paper: paperOf("missed", facts.map(({ question }) => question)),
  };
}
