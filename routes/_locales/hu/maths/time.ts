import { handsOf, type Wording } from "../../../../engines/maths/mod.ts";

export const figures = {
  clock(figure) {
    const hands = handsOf(figure);
    const short = figure.minutes === 0 ? `${hands.short}` : `${hands.short} és ${hands.next} között`;
    const long = hands.marks ? ` után ${hands.marks} kis beosztással` : "";
    return `Óra. A kismutató helye: ${short}. A nagymutató helye: ${hands.long}${long}.`;
  },
} satisfies Partial<Wording["figures"]>;
