import type { VNode } from "preact";
import { OPERATORS } from "../../../engines/maths/mod.ts";
import { LADDERS } from "../../../engines/maths/practice/mod.ts";
import type { AppContext } from "../../_shell/context.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { PATHS, roundPath } from "../access.ts";
import { readLearner } from "../tables.ts";
import { masteredText } from "./fact_grid.tsx";

/** Practice's part of `/me`. */
export async function practiceSection(c: AppContext, playerId: string): Promise<VNode | null> {
  const { words } = localeOf(c);
  const learner = await readLearner(c.env.store, playerId);
  if (learner.days.length === 0) return null;
  return (
    <section class="panel" data-accent="quiz">
      <h2>{words.quiz.tabs.practice}</h2>
      {OPERATORS.filter((operator) => LADDERS[operator].some((id) => learner.cards[id])).map((operator) => (
        <p key={operator} class="row spread">
          <a href={roundPath(operator)}>{words.practice.operators[operator]}</a>
          {masteredText({ operator, learner, words })}
        </p>
      ))}
      <p>
        <a class="button" href={PATHS.progress}>{words.practice.progress.title}</a>
      </p>
    </section>
  );
}
