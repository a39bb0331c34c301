// The questions that were missed most, over any papers: one that all sat, or each pupil's own.
import type { ComponentChildren, VNode } from "preact";
import { type Given, mostMissed } from "../../engines/maths/marks/mod.ts";
import { type Question, questionKey, usualSpelling } from "../../engines/maths/mod.ts";
import type { Locale } from "../_locales/locale.ts";
import { nameSlip } from "../_questions/explain/explanation.tsx";
import { Solved } from "../_questions/solved.tsx";

const MISSED_SHOWN = 8;
const COMMON_ANSWERS = 3;

/** `12`, `012` and `１２` are one answer, shown as the first pupil typed it. */
function commonest(question: Question, wrong: Given[]): Given[][] {
  const groups = Map.groupBy(wrong, (given) => usualSpelling(question, given.typed, given));
  return [...groups.values()].sort((one, other) => other.length - one.length).slice(0, COMMON_ANSWERS);
}

interface Props {
  answers: Given[];
  /** Right answers are not among them, so there is no telling how many were asked. */
  onlyMisses?: boolean;
  locale: Locale;
  /** Shown beside the heading if anything was missed. */
  children?: ComponentChildren;
}

export function MostMissed({ answers, onlyMisses, locale, children }: Props): VNode {
  const { classes: { results }, quiz: { marked } } = locale.words;
  const missed = mostMissed(answers, MISSED_SHOWN);
  return (
    <section class="panel">
      <div class="row spread">
        <h2>{results.mostMissed}</h2>
        {missed.length > 0 && children}
      </div>
      {missed.length === 0 && <p>{results.noneMissed}</p>}
      <ul class="missed plain-list">
        {missed.map((entry) => {
          const { question, asked, missed: misses, unanswered, wrong } = entry;
          return (
            <li key={questionKey(question)}>
              <p>
                <Solved question={question} locale={locale} />
              </p>
              {!onlyMisses && (
                <span class="bar">
                  {results.missedBy(misses, asked)}
                  <progress max={asked} value={misses} aria-hidden="true" />
                </span>
              )}
              <p class="row hint">
                {wrong.length > 0 && results.wrongAnswers}
                {commonest(question, wrong).map((same) => {
                  const { typed } = same[0]!;
                  const slip = nameSlip(question, typed, same[0]!, locale);
                  return (
                    <span key={typed} class="badge">
                      <bdi>{typed || "–"}</bdi>{" "}
                      <small>({results.pupilCount(same.length)}){slip && ` ${slip.name}`}</small>
                    </span>
                  );
                })}
                {unanswered > 0 && <span>{marked.verdicts.unanswered} ({results.pupilCount(unanswered)})</span>}
              </p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
