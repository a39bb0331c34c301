// The questions that all share, with their key. A teacher can correct their own, and the marks follow.
import * as v from "valibot";
import {
  checkKey,
  formatAnswerWithUnit,
  formatQuestion,
  type Question,
  readOwnAnswer,
} from "../../../engines/maths/mod.ts";
import { MAX_ANSWER_CHARACTERS } from "../../_questions/answers/view.tsx";
import { Instructions } from "../../_questions/instructions.tsx";
import type { Paper } from "../../_questions/paper/paper.ts";
import { Solved } from "../../_questions/solved.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { type FormState, HiddenFields, TextField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { hasErrors, readFields } from "../../_shell/forms/reading.ts";
import { expectFields, Text, Whole } from "../../_shell/forms/schema.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { amend } from "../../_store/moving.ts";
import { otherClasses, taughtClass } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { addChore, finishChores } from "../term/chores.ts";
import { keyCorrection } from "../term/corrected_keys.ts";
import type { TermClass } from "../term/tables.ts";
import { namedWork, readShared } from "../work/assign.ts";
import { workPath } from "../work/labels.tsx";
import { papers, SHARED, type Work } from "../work/tables.ts";
import { WorkHeading } from "./heading.tsx";

const TypedKey = v.pipe(Text, v.trim(), v.transform((text) => text.slice(0, MAX_ANSWER_CHARACTERS)));

async function readKey(c: AppContext): Promise<{ term: TermClass; work: Work; paper: Paper }> {
  const term = await taughtClass(c);
  const work = await namedWork(c, term);
  const paper = await readShared(c.env.store, term, work);
  if (!paper) throw new Refusal(404, localeOf(c).words.term.errors.noWork);
  return { term, work, paper };
}

/** Questions that were drawn have no key to correct. */
const isOwn = ({ topic }: Paper): boolean => topic.name === "own";

/** `doubted` is a key that was typed, and is not what its question works out as. */
export async function showKey(
  c: AppContext,
  form: FormState = { fields: new URLSearchParams(), errors: {} },
  doubted?: string,
): Promise<Response> {
  const { term, work, paper } = await readKey(c);
  const locale = localeOf(c), { work: words } = locale.words.term;
  return classPage(
    c,
    term,
    { status: hasErrors(form.errors) ? 422 : 200 },
    <section class="panel">
      <WorkHeading term={term} work={work} page={words.key} locale={locale} />
      <ol class="questions listed">
        {paper.questions.map((question, index) => (
          <li key={question.id}>
            <Instructions question={question} previous={paper.questions[index - 1]} />
            <div class="question">
              <Solved question={question} locale={locale} />
            </div>
            {isOwn(paper) && (
              <details open={form.fields.has(`key-${index}`)}>
                <summary>{words.correctKey}</summary>
                <PostForm class="field" anyone action={workPath(term, work, "/key")}>
                  <HiddenFields fields={[["place", `${index}`]]} />
                  <TextField
                    form={form}
                    name={`key-${index}`}
                    label={words.rightAnswer}
                    maxlength={MAX_ANSWER_CHARACTERS}
                  />
                  <div class="row">
                    <button type="submit">{words.markAgain}</button>
                    {doubted && form.fields.has(`key-${index}`) && (
                      <button type="submit" class="danger" name="insisted" value={doubted}>{words.keyAnyway}</button>
                    )}
                  </div>
                </PostForm>
              </details>
            )}
          </li>
        ))}
      </ol>
    </section>,
  );
}

export async function correctKey(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const { term, work, paper } = await readKey(c);
  const { notation, words: { term: { work: words, errors } } } = localeOf(c);
  const { place, insisted } = expectFields(c, v.object({ place: Whole, insisted: Text }), fields),
    name = `key-${place}`;
  const question = paper.questions[place];
  if (!question || !isOwn(paper)) throw new Refusal(404, errors.noWork);
  const text = question.prompt.kind === "text" ? question.prompt.text : formatQuestion(question, notation);
  const typed = expectFields(c, v.object({ [name]: TypedKey }), fields)[name]!;
  const answer = typed && readOwnAnswer(typed, text, notation);
  if (!answer) return showKey(c, { fields, errors: { [name]: words.notAnAnswer } });
  const checked = checkKey(question, typed, notation);
  if (checked && !checked.agrees && typed !== insisted) {
    const warning = words.keyDisagrees(typed, formatAnswerWithUnit(checked.question, notation));
    return showKey(c, { fields, errors: { [name]: warning } }, typed);
  }
  // As a teacher's own text it gets no worked steps, which might end on another answer.
  const corrected: Question = checked?.agrees
    ? checked.question
    : { ...question, prompt: { kind: "text", text }, answer };
  const classes = [term, ...await otherClasses(c, term)];
  await c.env.store.transact(async (transaction) => {
    await amend(transaction, papers, [term.code, SHARED, work.id], (paper) => ({
      ...paper,
      questions: paper.questions.map((one, index) => index === place ? corrected : one),
    }));
    for (const { code } of classes) addChore(transaction, code, "key", keyCorrection(term, work, place, question));
  });
  for (const { code } of classes) await finishChores(c.env.store, [code, "key"]);
  return redirectWithNotice(c, workPath(term, work, "/key"), "marked");
}
