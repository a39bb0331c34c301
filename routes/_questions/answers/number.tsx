import { isInSigns } from "../../../engines/maths/mod.ts";
import { workedAnswer } from "../columns/working.tsx";
import { Sum } from "../sum.tsx";
import { type AnswerView, TypedField } from "./view.tsx";

export const number: AnswerView = {
  Fields: ({ text, ...props }) => (
    <label class={isInSigns(props.question) ? "question" : "question in-words"}>
      <Sum text={text} slots={[<TypedField key="number" {...props} label={text} />]} />
    </label>
  ),
  join: ([typed, ...cells], question) => typed || workedAnswer(question, cells),
};
