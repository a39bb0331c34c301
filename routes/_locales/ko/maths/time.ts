import { handsOf, type Wording } from "../../../../engines/maths/mod.ts";

export const figures = {
  clock(figure) {
    const hands = handsOf(figure);
    const short = figure.minutes === 0 ? `${hands.short}에` : `${hands.short}, ${hands.next} 사이에`;
    const long = hands.marks ? `${hands.long}에서 작은 눈금 ${hands.marks}칸 더 간 곳에` : `${hands.long}에`;
    return `시계. 짧은바늘은 ${short}, 긴바늘은 ${long} 있어요.`;
  },
} satisfies Partial<Wording["figures"]>;
