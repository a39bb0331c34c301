// All the options that fit, of which there is at least one.
import * as v from "valibot";
import type { Random } from "../../random.ts";
import { type AnswerKind, markIf, unreadable } from "./kind.ts";
import { lettersOf, type Option, OptionList, Place, readPlaces } from "./options.ts";

export interface ChoicesAnswer {
  readonly kind: "choices";
  readonly options: readonly Option[];
  /** The places of those that fit, from 0 and in rising order. */
  readonly right: readonly number[];
}

export const choices: AnswerKind<ChoicesAnswer> = {
  schema: v.object({ kind: v.literal("choices"), options: OptionList, right: v.array(Place) }),
  write: ({ right }) => lettersOf(right),
  mark({ options, right }, typed) {
    const places = readPlaces(typed, options.length);
    return places ? markIf(`${places.sort()}` === `${right}`) : unreadable("notOption");
  },
  read(typed) {
    const places = readPlaces(typed);
    return places && lettersOf(places.sort());
  },
  options: ({ options }) => options,
  findSlip(_, { options, right }, typed) {
    const ticked = readPlaces(typed)!;
    return options.find(({ slip }, place) => slip && ticked.includes(place) !== right.includes(place))?.slip;
  },
};

export function choicesAnswer(random: Random, fitting: readonly Option[], others: readonly Option[]): ChoicesAnswer {
  const options = random.shuffle([...fitting, ...others]);
  return { kind: "choices", options, right: fitting.map((option) => options.indexOf(option)).sort() };
}
