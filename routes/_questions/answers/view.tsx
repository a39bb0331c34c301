// Each question sends one field named `answer`, in order, and a kind that has more names them all by `partName`.
import type { VNode } from "preact";
import { Question } from "../../../engines/maths/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { Locale } from "../../_locales/locale.ts";

export const MAX_ANSWER_CHARACTERS = 100;

export type Keyboard = "numeric" | "decimal" | "text";

export interface FieldProps {
  /** The id of its first field. */
  id: string;
  question: Question;
  /** Its place among the form's questions, from 0. */
  index: number;
  keyboard: Keyboard;
  enterKey: "next" | "go";
  /** Whether it takes the focus. */
  first: boolean;
  locale: Locale;
}

/** How one kind of answer looks, on a screen and on paper. */
export interface AnswerView {
  /** The question, with its fields where the answer belongs. `text` is the question as it is set, which names them. */
  Fields(props: FieldProps & { text: string }): VNode;
  /** It is given by a tap, so it needs no keys. */
  isTapped?: true;
  /** It is typed on the device's own keyboard, whatever the rest of the paper needs. */
  needsLetters?: true;
  /** How to give it, where that is not plain to see. */
  hint?(words: Catalogue): string;
  /** If it is picked from options: what stands in the box of one, given the places that were picked. */
  markOn?(place: number, picked: readonly number[]): string;
  /** One text from the values of its fields, where a space between them will not do. */
  join?(parts: string[], question: Question): string;
  /** That text again as one part for each of the question's blanks, where it has several. */
  split?(typed: string): string[];
  /** The room for it on a worksheet, where that is not a line or a box. */
  onPaper?: { class: string; widthEm: number };
}

export function partName(index: number): string {
  return `part-${index}`;
}

/** The first field of a question, or with `part` a further one. */
export function TypedField(props: FieldProps & { label: string; part?: string }): VNode {
  const { id, index, keyboard, enterKey, first, label, part } = props;
  return (
    <input
      id={part ? `${id}-${part}` : id}
      name={part ? partName(index) : "answer"}
      type="text"
      class={keyboard === "numeric" ? "answer" : "answer roomy"}
      inputmode={keyboard}
      enterkeyhint={enterKey}
      maxlength={MAX_ANSWER_CHARACTERS}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      autofocus={first && !part}
      aria-label={label}
    />
  );
}
