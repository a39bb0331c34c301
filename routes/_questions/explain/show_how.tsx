// Explaining 200 misses at once would hold up the server, so a marked paper explains a few and links to the rest.
import type { VNode } from "preact";
import { printedLength, type Question } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import type { AppContext, RenderContext } from "../../_shell/context.ts";
import { Explanation } from "./explanation.tsx";

/** Holds the number of the first question to explain. */
const FROM_FIELD = "how";
export const MAX_EXPLAINED = 25;
const MAX_EXPLAINED_CHARACTERS = 600;

/** The places, from 0, of the missed questions that this page explains. */
export function explainedPlaces(c: AppContext, questions: readonly Question[], verdicts: string): number[] {
  const from = Number(c.req.query(FROM_FIELD)) || 1;
  const explained: number[] = [];
  let characters = 0;
  for (const [index, question] of questions.entries()) {
    if (explained.length === MAX_EXPLAINED || characters >= MAX_EXPLAINED_CHARACTERS) break;
    if (index + 1 < from || verdicts[index] === "r") continue;
    explained.push(index);
    characters += printedLength(question);
  }
  return explained;
}

interface Props {
  question: Question;
  index: number;
  explained: readonly number[];
  locale: Locale;
}

/** Only the first is open. */
export function ShowHow({ question, index, explained, locale }: Props, { c }: RenderContext): VNode {
  const [id, label] = [`how-${index + 1}`, locale.words.explain.showHow];
  if (!explained.includes(index)) {
    const { pathname, searchParams } = new URL(c.req.url);
    searchParams.set(FROM_FIELD, `${index + 1}`);
    return <a class="show-how" href={`${pathname}?${searchParams}#${id}`}>{label}</a>;
  }
  return (
    <details id={id} open={index === explained[0]}>
      <summary>{label}</summary>
      <Explanation question={question} locale={locale} />
    </details>
  );
}
