// The kinds that have two small fields: a time, a point and a ratio.
import type { VNode } from "preact";
import { Sum } from "../sum.tsx";
import { type AnswerView, type FieldProps, TypedField } from "./view.tsx";

/** The whole answer may also be typed into the first field. */
function twoFields(names: "time" | "point" | "ratio", between: string): AnswerView {
  function Fields({ text, ...props }: FieldProps & { text: string }): VNode {
    const [first, second] = props.locale.words.answers.parts[names];
    const slots = [
      <TypedField key="first" {...props} label={`${text} ${first}`} />,
      <TypedField key="second" {...props} label={`${text} ${second}`} part="second" />,
    ];
    return (
      <div class="question in-words two-parts" data-pair>
        <Sum text={text} slots={slots} />
      </div>
    );
  }
  return {
    Fields,
    join: ([first = "", second = ""]) => second === "" ? first : `${first}${between}${second}`,
    split(typed) {
      const [first = "", ...rest] = typed.replace(/[()]/g, "").split(/ ?[:,;] ?/);
      return [first, rest.join(between)];
    },
    onPaper: { class: "answer-box", widthEm: 4.4 },
  };
}

export const time = twoFields("time", ":");
export const point = twoFields("point", ", ");
export const ratio = twoFields("ratio", " : ");
