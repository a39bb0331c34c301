// Three to five things, put in order.
import * as v from "valibot";
import type { Random } from "../../random.ts";
import { choice } from "./choice.ts";
import { type AnswerKind, markIf, unreadable } from "./kind.ts";
import { lettersOf, type Option, OptionList, Place, readPlaces } from "./options.ts";

export interface OrderAnswer {
  readonly kind: "order";
  readonly options: readonly Option[];
  /** The options' places, from the one that comes first. */
  readonly right: readonly number[];
}

export const order: AnswerKind<OrderAnswer> = {
  schema: v.object({ kind: v.literal("order"), options: OptionList, right: v.array(Place) }),
  write: ({ right }) => lettersOf(right),
  mark({ options, right }, typed) {
    const places = readPlaces(typed, options.length);
    return places?.length === options.length ? markIf(`${places}` === `${right}`) : unreadable("notOrder");
  },
  read: choice.read,
  options: ({ options }) => options,
  findSlip: (_, { right }, typed) => `${readPlaces(typed)!.reverse()}` === `${right}` ? "backwards" : undefined,
};

/** They are never shown in the right order. */
export function orderAnswer(random: Random, inOrder: readonly Option[]): OrderAnswer {
  const options = [...inOrder];
  while (options.every((option, place) => option === inOrder[place])) random.shuffle(options);
  return { kind: "order", options, right: inOrder.map((option) => options.indexOf(option)) };
}
