import { Sum } from "../sum.tsx";
import { type AnswerView, TypedField } from "./view.tsx";

export const remainder: AnswerView = {
  Fields({ text, ...props }) {
    const label = props.locale.words.skills.remainderOf(text.split(" =")[0]!);
    const slots = [
      <TypedField key="quotient" {...props} label={text} />,
      <TypedField key="remainder" {...props} label={label} part="remainder" />,
    ];
    return (
      <div class="question two-parts">
        <Sum text={text} slots={slots} />
      </div>
    );
  },
  join: ([quotient = "", rest = ""]) => rest === "" ? quotient : `${quotient} r ${rest}`,
  split(typed) {
    const [quotient = "", ...rest] = typed.split(/(?:^| )r /);
    return [quotient, rest.join(" r ")];
  },
  onPaper: { class: "answer-line", widthEm: 5.2 },
};
