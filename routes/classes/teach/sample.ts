// A class to try: its pupils are animals, its marks are made up, and it is gone within a day.
import { withTry } from "../../../engines/maths/marks/mod.ts";
import { drawFromSkill, formatAnswer, type SkillChoice, withIds } from "../../../engines/maths/mod.ts";
import { createRandom } from "../../../engines/random.ts";
import { markSitting } from "../../_questions/paper/marking.ts";
import { skillTopic } from "../../_questions/picker/topics.ts";
import type { AppContext } from "../../_shell/context.ts";
import { readFields } from "../../_shell/forms/reading.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { SPECIES } from "../../_shell/visitor/nickname.ts";
import type { Transaction } from "../../_store/store.ts";
import { DAY_MS } from "../../_store/table.ts";
import { PUPIL_PIN_DIGITS, randomPin } from "../term/pins.ts";
import { PUPIL_ID_LENGTH, type TermClass } from "../term/tables.ts";
import { addSchoolDays } from "../week/days.ts";
import { classDay } from "../work/progress.ts";
import { sittingKeyOf, summarize } from "../work/sittings.ts";
import { markRecords, papers, SHARED, sittings, type Work, WORK_ID_LENGTH, works } from "../work/tables.ts";
import { teachPath } from "./access.ts";
import { createClass } from "./create.ts";

const [PUPILS, QUESTIONS, AGE] = [10, 10, 8];
/** Each quiz, by how many school days it is from today. */
const QUIZZES: [days: number, SkillChoice][] = [
  [-3, "tables-9"],
  [-2, "multiply-short:1"],
  [-1, "tables-9"],
  [0, "multiply-short:1"],
  [1, "read-clock:4"],
  [2, "perimeter:2"],
  [3, "fraction-picture:2"],
];

export async function openSample(c: AppContext): Promise<Response> {
  await readFields(c);
  const { term: { sample }, nicknames } = localeOf(c).words;
  const pupils = SPECIES.slice(0, PUPILS).map((species, index) => ({
    id: `${index}`.padStart(PUPIL_ID_LENGTH, "0"),
    name: nicknames.animals[species],
    pin: randomPin(PUPIL_PIN_DIGITS),
    group: "",
  }));
  const details = { name: sample.name, pupils, age: AGE, isSample: true, keptUntil: c.env.now() + DAY_MS };
  return c.redirect(teachPath(await createClass(c, details, (transaction, term) => fillIn(c, transaction, term))), 303);
}

function fillIn(c: AppContext, transaction: Transaction, term: TermClass): void {
  const { code, pupils, keptUntil } = term, [now, random, { notation }] = [c.env.now(), createRandom(1), localeOf(c)];
  const today = classDay(c, term);
  const set = QUIZZES.map(([schoolDays, choice], index) => {
    const paper = { topic: skillTopic([choice]), questions: withIds(drawFromSkill(choice, QUESTIONS, index)) };
    const id = `${index}`.padStart(WORK_ID_LENGTH, "0"), opens = addSchoolDays(today, schoolDays);
    const work: Work = { id, title: "", topic: paper.topic, kind: "quiz", createdAt: now, opens, eachOwn: false };
    transaction.set(works, [code, id], work, keptUntil);
    transaction.set(papers, [code, SHARED, id], paper, keptUntil);
    return { work, paper, days: opens - today };
  });
  for (const [place, { id: pupilId }] of pupils.entries()) {
    // From 97% right down to 43%, and the last few have yet to do today's.
    const share = 97 - place * 6, done = set.filter(({ days }) => days < 0 || (days === 0 && place % 4 !== 3));
    const tries = done.map(({ work, paper, days }) => {
      const typed = paper.questions.map((question) =>
        `${Number(formatAnswer(question)) + (random.int(1, 100) <= share ? 0 : random.pick([-1, 1, 10]))}`
      );
      const at = now + days * DAY_MS, startedAt = at - random.int(120, 400) * 1000, id = { pupilId, work, number: 1 };
      const sitting = { startedAt, submission: markSitting(paper, { startedAt }, typed, { at, notation }) };
      transaction.set(sittings, sittingKeyOf(term, id), sitting, keptUntil);
      return summarize(term, id, sitting, paper);
    });
    transaction.set(markRecords, [code, pupilId], tries.reduce(withTry, []), keptUntil);
  }
}
