import { Sum } from "../sum.tsx";
import { type AnswerView, TypedField } from "./view.tsx";

export const word: AnswerView = {
  Fields: ({ text, ...props }) => (
    <label class="question in-words with-letters">
      <Sum text={text} slots={[<TypedField key="word" {...props} keyboard="text" label={text} />]} />
    </label>
  ),
  needsLetters: true,
  onPaper: { class: "answer-line long", widthEm: 8 },
};
