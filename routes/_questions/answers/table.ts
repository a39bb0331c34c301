// The view of each kind of answer that the engine lists.
import type { Answer, Question } from "../../../engines/maths/mod.ts";
import { number } from "./number.tsx";
import { choice, choices, order } from "./options.tsx";
import { point, ratio, time } from "./pair.tsx";
import { remainder } from "./remainder.tsx";
import { sign } from "./sign.tsx";
import type { AnswerView } from "./view.tsx";
import { word } from "./word.tsx";

export const ANSWER_VIEWS: Record<Answer["kind"], AnswerView> = {
  number,
  remainder,
  sign,
  choice,
  choices,
  order,
  time,
  point,
  ratio,
  word,
};

export function viewOf({ answer }: Question): AnswerView {
  return ANSWER_VIEWS[answer.kind];
}
