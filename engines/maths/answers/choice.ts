// One of two to five words or pictures.
import * as v from "valibot";
import type { Random } from "../../random.ts";
import { type AnswerKind, markIf, unreadable } from "./kind.ts";
import { lettersOf, type Option, optionKey, OptionList, Place, readPlaces } from "./options.ts";

export interface ChoiceAnswer {
  readonly kind: "choice";
  readonly options: readonly Option[];
  /** The place of the right one, from 0. */
  readonly right: number;
}

export const choice: AnswerKind<ChoiceAnswer> = {
  schema: v.object({ kind: v.literal("choice"), options: OptionList, right: Place }),
  write: ({ right }) => lettersOf([right]),
  mark({ options, right }, typed) {
    const places = readPlaces(typed, options.length);
    return places?.length === 1 ? markIf(places[0] === right) : unreadable("notOption");
  },
  read(typed) {
    const places = readPlaces(typed);
    return places && lettersOf(places);
  },
  options: ({ options }) => options,
  findSlip: (_, { options }, typed) => options[readPlaces(typed)![0]!]!.slip,
};

/** The right option among the wrong ones, in any order. A wrong one that repeats an earlier option is left out. */
export function choiceAnswer(random: Random, right: Option, wrong: readonly Option[]): ChoiceAnswer {
  const all = [right, ...wrong];
  const keys = all.map(optionKey);
  const options = random.shuffle(all.filter((_, index) => keys.indexOf(keys[index]!) === index));
  return { kind: "choice", options, right: options.indexOf(right) };
}

/** Words that always stand in the same order, such as "yes" and "no". */
export function wordAnswer(words: readonly string[], right: string): ChoiceAnswer {
  return { kind: "choice", options: words.map((word) => ({ word })), right: words.indexOf(right) };
}
