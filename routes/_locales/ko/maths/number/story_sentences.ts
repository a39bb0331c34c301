import type { sentences as english } from "../../../en/maths/number/story_sentences.ts";
import { along, by, object, subject, topic } from "./grammar.ts";
import { crowd, good, pack, pairing, supply } from "./story_settings.ts";

export const sentences: typeof english = {
  joinEnd: crowd(({ thing, unit, here, arrived }, start, came) =>
    `${here}에 ${subject(thing)} ${start}${unit} 있었는데 ${came}${
      subject(unit)
    } 더 ${arrived}어요. 지금은 몇 ${unit}인가요?`
  ),
  joinChange: crowd(({ thing, unit, here, arrived }, start, end) =>
    `${here}에 ${subject(thing)} ${start}${unit} 있었는데 몇 ${
      subject(unit)
    } 더 ${arrived}어요. 지금은 ${end}${unit}입니다. 몇 ${subject(unit)} 더 ${arrived}나요?`
  ),
  joinStart: crowd(({ thing, unit, here, arrived }, came, end) =>
    `${here}에 ${subject(thing)} 몇 ${unit} 있었는데 ${came}${
      subject(unit)
    } 더 ${arrived}어요. 지금은 ${end}${unit}입니다. 처음에는 몇 ${unit} 있었나요?`
  ),
  takeEnd: crowd(({ thing, unit, here, left }, start, went) =>
    `${here}에 ${subject(thing)} ${start}${unit} 있었는데 ${went}${subject(unit)} ${left}어요. 지금은 몇 ${unit}인가요?`
  ),
  takeChange: crowd(({ thing, unit, here, left }, start, end) =>
    `${here}에 ${subject(thing)} ${start}${unit} 있었는데 몇 ${
      subject(unit)
    } ${left}어요. 지금은 ${end}${unit}입니다. 몇 ${subject(unit)} ${left}나요?`
  ),
  takeStart: crowd(({ thing, unit, here, left }, went, end) =>
    `${here}에 있던 ${thing} 중에서 ${went}${subject(unit)} ${left}고 ${end}${
      subject(unit)
    } 남았어요. 처음에는 몇 ${unit} 있었나요?`
  ),
  partsWhole: crowd(({ thing, unit, here, there }, first, second) =>
    `${subject(thing)} ${here}에 ${first}${unit}, ${there}에 ${second}${unit} 있어요. 모두 몇 ${unit}인가요?`
  ),
  partsPart: crowd(({ thing, unit, here, there }, whole, first) =>
    `${along(here)} ${there}에 ${subject(thing)} 모두 ${whole}${unit} 있어요. 그중 ${first}${
      topic(unit)
    } ${here}에 있어요. ${there}에는 몇 ${unit} 있나요?`
  ),
  compareGap: crowd(({ thing, unit, here, there }, first, second) =>
    `${
      subject(thing)
    } ${here}에 ${first}${unit}, ${there}에 ${second}${unit} 있어요. ${here}에는 ${there}보다 몇 ${unit} 더 많나요?`
  ),
  compareMore: crowd(({ thing, unit, here, there }, first, gap) =>
    `${here}에 ${
      subject(thing)
    } ${first}${unit} 있어요. ${there}에는 ${here}보다 ${gap}${unit} 더 많아요. ${there}에는 몇 ${unit} 있나요?`
  ),
  compareFewer: crowd(({ thing, unit, here, there }, first, gap) =>
    `${here}에 ${
      subject(thing)
    } ${first}${unit} 있어요. ${there}에는 ${here}보다 ${gap}${unit} 더 적어요. ${there}에는 몇 ${unit} 있나요?`
  ),
  compareHasMore: crowd(({ thing, unit, here, there }, first, gap) =>
    `${here}에 있는 ${topic(thing)} ${first}${
      by(unit)
    }, ${there}보다 ${gap}${unit} 더 많아요. ${there}에는 몇 ${unit} 있나요?`
  ),
  compareHasFewer: crowd(({ thing, unit, here, there }, first, gap) =>
    `${here}에 있는 ${topic(thing)} ${first}${
      by(unit)
    }, ${there}보다 ${gap}${unit} 더 적어요. ${there}에는 몇 ${unit} 있나요?`
  ),
  comeAndGo: crowd(({ thing, unit, here, arrived, left }, start, came, went) =>
    `${here}에 ${subject(thing)} ${start}${unit} 있었어요. ${came}${subject(unit)} 더 ${arrived}고, 그 뒤에 ${went}${
      subject(unit)
    } ${left}어요. 지금은 몇 ${unit}인가요?`
  ),
  compareTotal: crowd(({ thing, unit, here, there }, first, gap) =>
    `${here}에 ${
      subject(thing)
    } ${first}${unit} 있고, ${there}에는 그보다 ${gap}${unit} 더 적어요. 두 곳에 모두 몇 ${unit} 있나요?`
  ),
  groupsTotal: pack(({ thing, unit, box, boxUnit }, count, each) =>
    `${box} ${count}${boxUnit}에 ${subject(thing)} ${each}${unit}씩 있어요. ${topic(thing)} 모두 몇 ${unit}인가요?`
  ),
  groupsEach: pack(({ thing, unit, box, boxUnit }, whole, count) =>
    `${thing} ${whole}${
      subject(unit)
    } ${box} ${count}${boxUnit}에 똑같이 나뉘어 있어요. ${box} 한 ${boxUnit}에는 몇 ${unit} 있나요?`
  ),
  groupsCount: pack(({ thing, unit, box, boxUnit }, whole, each) =>
    `${thing} ${whole}${subject(unit)} ${box} 한 ${boxUnit}에 ${each}${unit}씩 있어요. ${
      topic(box)
    } 몇 ${boxUnit}인가요?`
  ),
  timesLarger: pack(({ thing, unit, box }, first, factor) =>
    `첫째 ${box}에는 ${
      subject(thing)
    } ${first}${unit} 있고, 둘째 ${box}에는 그 ${factor}배만큼 있어요. 둘째 ${box}에는 몇 ${unit} 있나요?`
  ),
  timesSmaller: pack(({ thing, unit, box }, first, factor) =>
    `첫째 ${box}에 있는 ${topic(thing)} ${first}${
      by(unit)
    }, 둘째 ${box}의 ${factor}배예요. 둘째 ${box}에는 몇 ${unit} 있나요?`
  ),
  timesHowMany: pack(({ thing, unit, box }, first, second) =>
    `${
      subject(thing)
    } 첫째 ${box}에는 ${first}${unit}, 둘째 ${box}에는 ${second}${unit} 있어요. 첫째는 둘째의 몇 배인가요?`
  ),
  groupsNeeded: pack(({ thing, unit, box, boxUnit }, whole, each) =>
    `${subject(thing)} ${whole}${unit} 있어요. ${box} 한 ${boxUnit}에 ${each}${unit}까지 들어가요. 모두 들어가려면 ${
      topic(box)
    } 적어도 몇 ${boxUnit} 필요한가요?`
  ),
  groupsFull: pack(({ thing, unit, box, boxUnit }, whole, each) =>
    `${subject(thing)} ${whole}${unit} 있어요. ${box} 한 ${boxUnit}에 ${each}${unit}까지 들어가요. ${
      object(box)
    } 몇 ${boxUnit}까지 가득 채울 수 있나요?`
  ),
  groupsLeft: pack(({ thing, unit, box, boxUnit }, whole, each) =>
    `${subject(thing)} ${whole}${unit} 있어요. ${box} 한 ${boxUnit}에 ${each}${unit}씩 최대한 많이 채우면 ${
      topic(thing)
    } 몇 ${unit} 남나요?`
  ),
  groupsAndLoose: pack(({ thing, unit, box, boxUnit }, count, each, loose) =>
    `${box} ${count}${boxUnit}에 ${subject(thing)} ${each}${unit}씩 있고, 따로 ${loose}${subject(unit)} 더 있어요. ${
      topic(thing)
    } 모두 몇 ${unit}인가요?`
  ),
  restInGroups: pack(({ thing, unit, box, boxUnit }, whole, apart, count) =>
    `${thing} ${whole}${unit} 중에서 ${apart}${
      object(unit)
    } 빼고 나머지를 ${box} ${count}${boxUnit}에 똑같이 나누었어요. ${box} 한 ${boxUnit}에는 몇 ${unit} 있나요?`
  ),
  pairings: pairing(({ one, other }, first, second) =>
    `${subject(one)} ${first}가지, ${subject(other)} ${second}가지 있어요. 하나씩 고르는 방법은 모두 몇 가지인가요?`
  ),
  changeFrom: good(({ thing, unit }, count, price, paid) =>
    `한 ${unit}에 ${price}인 ${object(thing)} ${count}${unit} 샀어요. 낸 돈이 ${paid}일 때 거스름돈은 얼마인가요?`
  ),
  priceOfOne: good(({ thing, unit }, count, paid, change) =>
    `값이 같은 ${
      object(thing)
    } ${count}${unit} 샀어요. 낸 돈은 ${paid}, 거스름돈은 ${change}입니다. 한 ${unit}의 값은 얼마인가요?`
  ),
  supplyLeft: supply(({ stuff, place }, whole, each, days) =>
    `${place}에 ${subject(stuff)} ${whole} 있어요. 하루에 ${each}씩 쓰면 ${days}일 뒤에는 얼마나 남나요?`
  ),
  supplyEachDay: supply(({ stuff, place }, whole, days, left) =>
    `${place}에 ${
      subject(stuff)
    } ${whole} 있었어요. 날마다 같은 양을 썼더니 ${days}일 뒤에 ${left} 남았어요. 하루에 얼마나 썼나요?`
  ),
  supplyConverted: supply(({ stuff, place }, whole, each, days) =>
    `${place}에 ${subject(stuff)} ${whole} 있어요. 하루에 ${each}씩 쓰면 ${days}일 뒤에는 얼마나 남나요?`
  ),
};
