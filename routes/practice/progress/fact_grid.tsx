import type { VNode } from "preact";
import { type Operator, SIGNS } from "../../../engines/maths/mod.ts";
import {
  countFacts,
  factId,
  LADDERS,
  type Learner,
  type Mastery,
  masteryOf,
  sideOf,
} from "../../../engines/maths/practice/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";

/** A shape as well as a colour for each. */
const SYMBOLS: Record<Mastery, string> = { new: "", learning: "○", known: "●", mastered: "✓" };

interface Props {
  operator: Operator;
  learner: Learner;
  words: Catalogue;
}

function masteredText({ operator, learner, words }: Props): string {
  return words.practice.mastered(countFacts(learner, ["mastered"], LADDERS[operator]), LADDERS[operator].length);
}

export function FactGrid(props: Props): VNode {
  const { operator, learner, words } = props;
  const { mastery, operators } = words.practice;
  const isUntried = LADDERS[operator].every((id) => masteryOf(learner.cards[id]) === "new");
  if (isUntried) return <p class="hint">{mastery.new}</p>;
  const numbers = sideOf(operator);
  const sign = operator === "divide" ? words.wording.divide : SIGNS[operator];
  return (
    <table class="fact-grid">
      <caption>{masteredText(props)}</caption>
      <thead>
        <tr>
          <th scope="col" aria-label={operators[operator]}>{sign}</th>
          {numbers.map((column) => <th key={column} scope="col">{column}</th>)}
        </tr>
      </thead>
      <tbody>
        {numbers.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {numbers.map((column) => {
              const state = masteryOf(learner.cards[factId(operator, [row, column])]);
              return <td key={column} class={state} aria-label={mastery[state]}>{SYMBOLS[state]}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function MasteryMark({ state, label, isNext }: { state: Mastery; label?: string; isNext?: boolean }): VNode {
  return (
    <span
      class={isNext ? `${state} next` : state}
      {...label ? { role: "img", "aria-label": label } : { "aria-hidden": true }}
    >
      {SYMBOLS[state]}
    </span>
  );
}

export function MasteryKey({ words }: { words: Catalogue }): VNode {
  return (
    <ul class="fact-key plain-list">
      {(Object.keys(SYMBOLS) as Mastery[]).map((state) => (
        <li key={state}>
          <MasteryMark state={state} />
          {words.practice.mastery[state]}
        </li>
      ))}
    </ul>
  );
}
