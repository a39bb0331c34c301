import { handsOf, type Wording } from "../../../../engines/maths/mod.ts";

export const figures = {
  clock(figure) {
    const hands = handsOf(figure);
    const short = figure.minutes === 0 ? `指著 ${hands.short}` : `在 ${hands.short} 和 ${hands.next} 之間`;
    const long = hands.marks ? `過了 ${hands.long} 又 ${hands.marks} 小格` : `指著 ${hands.long}`;
    return `鐘面。短針${short}，長針${long}。`;
  },
} satisfies Partial<Wording["figures"]>;
