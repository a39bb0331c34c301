// What a teacher can do with a piece of work from its page.
import type { VNode } from "preact";
import * as v from "valibot";
import type { Locale } from "../../_locales/locale.ts";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readPost } from "../../_shell/forms/schema.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { taughtClass, teachPath } from "../teach/access.ts";
import type { TermClass } from "../term/tables.ts";
import { changeWork, namedWork, removeWork } from "../work/assign.ts";
import { workPath } from "../work/labels.tsx";
import { type Work, WORK_ID_LENGTH } from "../work/tables.ts";

/** Each button sends one choice, so an older tab undoes no other. */
const Choice = v.optional(v.pipe(v.picklist(["yes", "no"]), v.transform((choice) => choice === "yes")));
const Choices = v.object({ closed: Choice, showAnswers: Choice, retriesCount: Choice });

interface Props {
  term: TermClass;
  work: Work;
  answersShown: boolean;
  locale: Locale;
}

export function WorkActions({ term, work, answersShown, locale }: Props): VNode {
  const { term: { work: words }, classes: { results, settings } } = locale.words;
  const [path, isClosed] = [workPath(term, work), work.closedAt !== undefined];
  const answers = work.hideAnswers ? words.answersHidden : answersShown ? words.answersShown : words.answersWait;
  return (
    <section class="panel work-actions unprinted">
      <PostForm class="row" anyone action={path}>
        <button id="closing" type="submit" name="closed" value={isClosed ? "no" : "yes"}>
          {isClosed ? words.reopen : words.close}
        </button>
        {!term.openWork && <a id="reuse" class="button" href={`${path}/again`}>{words.reuse}</a>}
        {work.kind === "quiz" && !work.eachOwn && <p class="hint">{answers}</p>}
      </PostForm>
      {work.kind === "quiz" && (
        <details id="options">
          <summary>{locale.words.quiz.setup.more}</summary>
          <PostForm class="row" anyone action={path}>
            <Switch name="showAnswers" isOn={!work.hideAnswers} label={settings.showAnswers} />
            {work.retries && (
              <Switch name="retriesCount" isOn={work.retries === "best"} label={settings.retriesCount} />
            )}
          </PostForm>
        </details>
      )}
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
  const work = await namedWork(c, term);
  await changeWork(c.env.store, term.code, work.id, ({ closedAt, retries }) => ({
    ...closed !== undefined && { closedAt: closed ? closedAt ?? c.env.now() : undefined },
    ...showAnswers !== undefined && { hideAnswers: !showAnswers },
    ...retriesCount !== undefined && retries && { retries: retriesCount ? "best" : "first" },
  }));
  return redirectWithNotice(c, workPath(term, work), "saved");
}

export async function submitWorkRemoval(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const id = c.req.param("work")!.slice(0, WORK_ID_LENGTH);
  // A quiz by link is nothing without its work, so it is deleted as a class.
  if (id !== term.openWork) await removeWork(c.env.store, term.code, id);
  return redirectWithNotice(c, teachPath(term), "workRemoved");
}
