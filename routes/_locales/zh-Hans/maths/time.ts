import { handsOf, type Wording } from "../../../../engines/maths/mod.ts";

export const figures = {
  clock(figure) {
    const hands = handsOf(figure);
    const short = figure.minutes === 0 ? `指着 ${hands.short}` : `在 ${hands.short} 和 ${hands.next} 之间`;
    const long = hands.marks ? `过了 ${hands.long} 又 ${hands.marks} 小格` : `指着 ${hands.long}`;
    return `钟面。短针${short}，长针${long}。`;
  },
} satisfies Partial<Wording["figures"]>;
