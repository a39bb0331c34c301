import { handsOf, type Wording } from "../../../../engines/maths/mod.ts";

export const figures = {
  clock(figure) {
    const hands = handsOf(figure);
    const short = figure.minutes === 0 ? `on ${hands.short}` : `between ${hands.short} and ${hands.next}`;
    const long = hands.marks ? `${hands.marks} small ${hands.marks === 1 ? "mark" : "marks"} past` : "on";
    return `A clock. The short hand is ${short}, and the long hand is ${long} ${hands.long}.`;
  },
} satisfies Partial<Wording["figures"]>;
