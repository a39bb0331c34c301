// What a teacher can do with a piece of work from its page.
import type { VNode } from "preact";
import * as v from "valibot";
import type { Locale } from "../../_locales/locale.ts";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readPost } from "../../_shell/forms/schema.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { canBeCopied, goesOn } from "../setting/copies.ts";
import { dateOf } from "../setting/details.ts";
import { taughtClass, teachPath } from "../teach/access.ts";
import type { TermClass } from "../term/tables.ts";
import { daysFrom, weekdayText } from "../week/days.ts";
import { changeWork, namedWork, removeWork } from "../work/assign.ts";
import { workPath } from "../work/labels.tsx";
import { closedWork } from "../work/progress.ts";
import { type Work, WORK_ID_LENGTH } from "../work/tables.ts";

/** Each button sends one choice, so an older tab undoes no other. */
const Choice = v.optional(v.pipe(v.picklist(["yes", "no"]), v.transform((choice) => choice === "yes")));
const Choices = v.object({ closed: Choice, showAnswers: Choice, retriesCount: Choice });

interface Props {
  term: TermClass;
  work: Work;
  /** The teacher's other classes. */
  others: TermClass[];
  today: number;
  answersShown: boolean;
  locale: Locale;
}

export function WorkActions(props: Props): VNode {
  const { term, work, answersShown, locale } = props;
  const { term: { work: words }, classes: { results } } = locale.words;
  const [path, isClosed] = [workPath(term, work), work.closedAt !== undefined];
  const answers = work.hideAnswers ? words.answersHidden : answersShown ? words.answersShown : words.answersWait;
  return (
    <section class="panel work-actions unprinted">
      <PostForm class="row" anyone action={path}>
        <a id="edit" class="button" href={`${path}/edit`}>{words.edit}</a>
        <button id="closing" type="submit" name="closed" value={isClosed ? "no" : "yes"}>
          {isClosed ? words.reopen : words.close}
        </button>
        {work.kind === "quiz" && (!work.eachOwn || work.sources) && <p class="hint">{answers}</p>}
      </PostForm>
      <details id="options">
        <summary>{words.more}</summary>
        <More {...props} />
      </details>
      {!term.openWork && (
        <details id="removal">
          <summary>{words.remove}</summary>
          <PostForm class="field" anyone action={`${path}/remove`}>
            <p>{words.removeWarning}</p>
            <button type="submit" class="danger">{results.removeForGood}</button>
          </PostForm>
        </details>
      )}
    </section>
  );
}

function More({ term, work, others, today, locale }: Props): VNode {
  const { term: { work: words }, classes: { settings } } = locale.words;
  const path = workPath(term, work);
  return (
    <div class="stack">
      <PostForm class="row" anyone action={path}>
        {work.kind === "quiz" && !work.eachOwn && <a class="button" href={`${path}/key`}>{words.key}</a>}
        <a class="button" href={`${path}/print`}>{words.print}</a>
        {work.kind !== "practice" && <a class="button" href={`${path}/marks`}>{words.paperMarks}</a>}
        {work.kind === "quiz" && <Switch name="showAnswers" isOn={!work.hideAnswers} label={settings.showAnswers} />}
        {work.retries && <Switch name="retriesCount" isOn={work.retries === "best"} label={settings.retriesCount} />}
      </PostForm>
      {!term.openWork && canBeCopied(work) && (
        <PostForm class="row" anyone action={`${path}/copy`}>
          <a id="reuse" class="button" href={`${path}/again`}>{words.reuse}</a>
          <CopyButtons others={work.pupilIds && !work.group ? [] : others} weekly={!goesOn(work)} locale={locale} />
        </PostForm>
      )}
      {!term.openWork && (
        <PostForm class="row" anyone action={`${path}/move`} aria-labelledby="moving">
          <span id="moving">{words.moveTo}</span>
          {daysFrom(Math.max(today, work.opens - 3)).filter((day) => day !== work.opens).map((day) => (
            <button key={day} type="submit" name="day" value={dateOf(day)}>{weekdayText(day, locale)}</button>
          ))}
        </PostForm>
      )}
    </div>
  );
}

export function CopyButtons({ others, weekly, locale }: Pick<Props, "others" | "locale"> & { weekly: boolean }): VNode {
  const { work: words } = locale.words.term;
  return (
    <>
      {weekly && <button type="submit">{words.copyToNextWeek}</button>}
      {others.map(({ code, name }) => (
        <button key={code} type="submit" name="to" value={code}>{words.copyTo(name)}</button>
      ))}
    </>
  );
}

function Switch({ name, isOn, label }: { name: string; isOn: boolean; label: string }): VNode {
  return (
    <button id={name} type="submit" class="switch" name={name} value={isOn ? "no" : "yes"} aria-pressed={isOn}>
      {label}
    </button>
  );
}

export async function submitChoice(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const { closed, showAnswers, retriesCount } = await readPost(c, Choices);
  const { id } = await namedWork(c, term);
  await changeWork(c.env.store, term.code, id, (work) => ({
    ...closed !== undefined && (closed ? closedWork(c, term, work) : { closedAt: undefined, closedOn: undefined }),
    ...showAnswers !== undefined && { hideAnswers: !showAnswers },
    ...retriesCount !== undefined && work.retries && { retries: retriesCount ? "best" : "first" },
  }));
  return redirectWithNotice(c, workPath(term, { id }), "saved");
}

export async function submitWorkRemoval(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const id = c.req.param("work")!.slice(0, WORK_ID_LENGTH);
  // A quiz by link is nothing without its work, so it is deleted as a class.
  if (id !== term.openWork) await removeWork(c.env.store, term.code, id);
  return redirectWithNotice(c, teachPath(term), "workRemoved");
}
