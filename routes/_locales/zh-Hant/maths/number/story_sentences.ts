import type { sentences as english } from "../../../en/maths/number/story_sentences.ts";
import { crowd, good, pack, pairing, supply } from "./story_settings.ts";

export const sentences: typeof english = {
  joinEnd: crowd(({ thing, unit, here, arrived }, start, came) =>
    `${here}有 ${start} ${unit}${thing}，又${arrived}了 ${came} ${unit}。現在有多少${unit}？`
  ),
  joinChange: crowd(({ thing, unit, here, arrived }, start, end) =>
    `${here}原來有 ${start} ${unit}${thing}，又${arrived}了一些，現在有 ${end} ${unit}。${arrived}了多少${unit}？`
  ),
  joinStart: crowd(({ thing, unit, here, arrived }, came, end) =>
    `${here}有一些${thing}，又${arrived}了 ${came} ${unit}，現在一共有 ${end} ${unit}。原來有多少${unit}？`
  ),
  takeEnd: crowd(({ thing, unit, here, left }, start, went) =>
    `${here}有 ${start} ${unit}${thing}，${left}了 ${went} ${unit}。現在有多少${unit}？`
  ),
  takeChange: crowd(({ thing, unit, here, left }, start, end) =>
    `${here}原來有 ${start} ${unit}${thing}，${left}了一些，現在有 ${end} ${unit}。${left}了多少${unit}？`
  ),
  takeStart: crowd(({ thing, unit, here, left }, went, end) =>
    `${here}有一些${thing}，${left}了 ${went} ${unit}，還剩 ${end} ${unit}。原來有多少${unit}？`
  ),
  partsWhole: crowd(({ thing, unit, here, there }, first, second) =>
    `${here}有 ${first} ${unit}${thing}，${there}有 ${second} ${unit}。一共有多少${unit}？`
  ),
  partsPart: crowd(({ thing, unit, here, there }, whole, first) =>
    `${here}和${there}一共有 ${whole} ${unit}${thing}，其中${here}有 ${first} ${unit}。${there}有多少${unit}？`
  ),
  compareGap: crowd(({ thing, unit, here, there }, first, second) =>
    `${here}有 ${first} ${unit}${thing}，${there}有 ${second} ${unit}。${here}的比${there}的多多少${unit}？`
  ),
  compareMore: crowd(({ thing, unit, here, there }, first, gap) =>
    `${here}有 ${first} ${unit}${thing}，${there}的比${here}的多 ${gap} ${unit}。${there}有多少${unit}？`
  ),
  compareFewer: crowd(({ thing, unit, here, there }, first, gap) =>
    `${here}有 ${first} ${unit}${thing}，${there}的比${here}的少 ${gap} ${unit}。${there}有多少${unit}？`
  ),
  compareHasMore: crowd(({ thing, unit, here, there }, first, gap) =>
    `${here}有 ${first} ${unit}${thing}，比${there}的多 ${gap} ${unit}。${there}有多少${unit}？`
  ),
  compareHasFewer: crowd(({ thing, unit, here, there }, first, gap) =>
    `${here}有 ${first} ${unit}${thing}，比${there}的少 ${gap} ${unit}。${there}有多少${unit}？`
  ),
  comeAndGo: crowd(({ thing, unit, here, arrived, left }, start, came, went) =>
    `${here}有 ${start} ${unit}${thing}，先${arrived}了 ${came} ${unit}，後來${left}了 ${went} ${unit}。現在有多少${unit}？`
  ),
  compareTotal: crowd(({ thing, unit, here, there }, first, gap) =>
    `${here}有 ${first} ${unit}${thing}，${there}的比${here}的少 ${gap} ${unit}。兩處一共有多少${unit}？`
  ),
  groupsTotal: pack(({ thing, unit, box, inside }, count, each) =>
    `有 ${count} ${box}，每${box}${inside}有 ${each} ${unit}${thing}。一共有多少${unit}${thing}？`
  ),
  groupsEach: pack(({ thing, unit, box, inside }, whole, count) =>
    `把 ${whole} ${unit}${thing}平均分到 ${count} ${box}${inside}，每${box}${inside}有多少${unit}？`
  ),
  groupsCount: pack(({ thing, unit, box, inside }, whole, each) =>
    `一共有 ${whole} ${unit}${thing}，每${box}${inside}有 ${each} ${unit}。有多少${box}？`
  ),
  timesLarger: pack(({ thing, unit, box, inside }, first, factor) =>
    `第一${box}${inside}有 ${first} ${unit}${thing}，第二${box}${inside}的數量是它的 ${factor} 倍。第二${box}${inside}有多少${unit}？`
  ),
  timesSmaller: pack(({ thing, unit, box, inside }, first, factor) =>
    `第一${box}${inside}有 ${first} ${unit}${thing}，是第二${box}${inside}的 ${factor} 倍。第二${box}${inside}有多少${unit}？`
  ),
  timesHowMany: pack(({ thing, unit, box, inside }, first, second) =>
    `第一${box}${inside}有 ${first} ${unit}${thing}，第二${box}${inside}有 ${second} ${unit}。第一${box}${inside}的數量是第二${box}${inside}的幾倍？`
  ),
  groupsNeeded: pack(({ thing, unit, box, hold }, whole, each) =>
    `有 ${whole} ${unit}${thing}，每${box}最多${hold} ${each} ${unit}。至少需要多少${box}？`
  ),
  groupsFull: pack(({ thing, unit, box, hold }, whole, each) =>
    `有 ${whole} ${unit}${thing}，每${box}${hold} ${each} ${unit}，最多能${hold}滿多少${box}？`
  ),
  groupsLeft: pack(({ thing, unit, box, hold }, whole, each) =>
    `有 ${whole} ${unit}${thing}，每${box}${hold} ${each} ${unit}，${hold}滿的越多越好。最後還剩多少${unit}${thing}？`
  ),
  groupsAndLoose: pack(({ thing, unit, box, inside }, count, each, loose) =>
    `有 ${count} ${box}，每${box}${inside}有 ${each} ${unit}${thing}，另外還有 ${loose} ${unit}。一共有多少${unit}${thing}？`
  ),
  restInGroups: pack(({ thing, unit, box, inside }, whole, apart, count) =>
    `有 ${whole} ${unit}${thing}，留下 ${apart} ${unit}，其餘的平均分到 ${count} ${box}${inside}。每${box}${inside}有多少${unit}？`
  ),
  pairings: pairing(({ one, other }, first, second) =>
    `有 ${first} 種${one}和 ${second} 種${other}，各選一種，一共有多少種不同的搭配？`
  ),
  changeFrom: good(({ thing, unit }, count, price, paid) =>
    `買 ${count} ${unit}${thing}，每${unit} ${price}，付了 ${paid}。應找回多少錢？`
  ),
  priceOfOne: good(({ thing, unit }, count, paid, change) =>
    `買 ${count} ${unit}同樣的${thing}，付了 ${paid}，找回 ${change}。每${unit}多少錢？`
  ),
  supplyLeft: supply(({ stuff, user }, whole, each, days) =>
    `${user}有 ${whole} ${stuff}，每天用 ${each}。${days} 天後還剩多少？`
  ),
  supplyEachDay: supply(({ stuff, user }, whole, days, left) =>
    `${user}有 ${whole} ${stuff}，每天用的一樣多，${days} 天後還剩 ${left}。每天用多少？`
  ),
  supplyConverted: supply(({ stuff, user }, whole, each, days) =>
    `${user}有 ${whole} ${stuff}，每天用 ${each}。${days} 天後還剩多少？`
  ),
};
