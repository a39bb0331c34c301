// After the explanations, a pupil puts their misses right. The first mark stands.
import * as v from "valibot";
import { latestTry } from "../../../engines/maths/marks/mod.ts";
import { markQuestion } from "../../../engines/maths/mod.ts";
import { typedAnswers } from "../../_questions/answers/field.tsx";
import { PLAYING } from "../../_questions/frame.tsx";
import { MAX_ANSWERS_BYTES } from "../../_questions/paper/marking.ts";
import { handInOrHandBack, PaperForm } from "../../_questions/paper/paper_form.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { readFields } from "../../_shell/forms/reading.ts";
import { fieldValues, MaybeWhole, Text } from "../../_shell/forms/schema.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { amend } from "../../_store/moving.ts";
import { lessonPage } from "../lesson.tsx";
import { namedWork } from "../work/assign.ts";
import { areAnswersShown } from "../work/progress.ts";
import { type HandedIn, readHandedIn, sittingKeyOf, toCorrect } from "../work/sittings.ts";
import { markRecords, sittings } from "../work/tables.ts";
import { currentPupil, type SignedIn } from "./session.ts";
import { sittingPath } from "./sitting.ts";

/** Which try the page was for, and which of its questions it asked. */
const Shown = v.object({ startedAt: MaybeWhole, places: Text });

/** The pupil's latest try. Whether a correction is right would give an answer away, so those must be on show. */
async function readMarked(c: AppContext): Promise<SignedIn & { marked: HandedIn }> {
  const { term, pupil } = await currentPupil(c), { store } = c.env;
  const [work, tries = []] = await Promise.all([namedWork(c, term), store.get(markRecords, [term.code, pupil.id])]);
  const number = latestTry(tries.filter((one) => one.work === work.id))?.number ?? 1;
  const [marked] = await readHandedIn(store, term, [{ pupilId: pupil.id, work, number }]);
  if (!marked || c.req.query("pupil") !== pupil.id || !await areAnswersShown(c, term, work)) {
    throw new Refusal(404, localeOf(c).words.term.errors.noWork);
  }
  return { term, pupil, marked };
}

export async function showCorrections(c: AppContext): Promise<Response> {
  const { marked, ...session } = await readMarked(c), { work, paper, sitting } = marked;
  const places = toCorrect(sitting);
  if (places.length === 0) return c.redirect(sittingPath(session, work));
  const locale = localeOf(c), { corrections: words } = locale.words.term;
  return lessonPage(
    c,
    { title: words.title, ...PLAYING },
    <PaperForm
      title={words.title}
      paper={{ topic: paper.topic, questions: places.map((place) => paper.questions[place]!) }}
      action={sittingPath(session, work, "/corrections")}
      draft={`${session.pupil.id}-${work.id}-${sitting.startedAt}-${places}`}
      hidden={{ places: places.join(" "), startedAt: `${sitting.startedAt}` }}
      help={{ ...session.pupil.support, how: true }}
      locale={locale}
    />,
  );
}

export async function submitCorrections(c: AppContext): Promise<Response> {
  const fields = await readFields(c, MAX_ANSWERS_BYTES);
  return handInOrHandBack(c, fields, "lesson", async () => {
    const { marked, ...session } = await readMarked(c), { questions } = marked.paper;
    const shown = fieldValues(Shown, fields);
    const sent = new Set(shown.startedAt === marked.sitting.startedAt ? shown.places.split(" ") : []);
    const places = [...questions.keys()].filter((place) => sent.has(`${place}`));
    const typed = typedAnswers(fields, places.map((place) => questions[place]!));
    const right = places.filter((place, index) =>
      markQuestion(questions[place]!, typed[index]!, localeOf(c).notation).verdict === "right"
    );
    await c.env.store.transact((transaction) =>
      amend(transaction, sittings, sittingKeyOf(session.term, marked), (sitting) => ({
        ...sitting,
        corrected: [...new Set([...sitting.corrected ?? [], ...right])],
      }))
    );
    return c.redirect(sittingPath(session, marked.work), 303);
  });
}
