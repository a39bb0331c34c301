import type { VNode } from "preact";
import { COMPARISON_SIGNS } from "../../../engines/maths/mod.ts";
import { Sum } from "../sum.tsx";
import { type AnswerView, type FieldProps, partName } from "./view.tsx";

export const sign: AnswerView = {
  Fields: (props) => (
    <div class="question">
      <Sum text={props.text} slots={[<Signs key="signs" {...props} />]} />
    </div>
  ),
  isTapped: true,
  onPaper: { class: "answer-box ring", widthEm: 2.6 },
};

function Signs({ id, index, first, text, locale }: FieldProps & { text: string }): VNode {
  return (
    <span class="signs" role="radiogroup" aria-label={text}>
      <input type="hidden" name="answer" value="" />
      {COMPARISON_SIGNS.map((sign, order) => (
        <label key={sign} class="option">
          <input
            id={`${id}-sign-${order}`}
            type="radio"
            name={partName(index)}
            value={sign}
            class={order === 0 ? "answer" : undefined}
            autocomplete="off"
            autofocus={first && order === 0}
            aria-label={locale.words.skills.signs[order]}
          />
          <span aria-hidden="true">{sign}</span>
        </label>
      ))}
    </span>
  );
}
