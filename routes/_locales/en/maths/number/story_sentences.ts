import { crowd, good, pack, pairing, supply } from "./story_settings.ts";

export const sentences = {
  joinEnd: crowd(({ things, here, arrived }, start, came) =>
    `There were ${start} ${things} ${here}. Then ${came} more ${arrived}. How many are there now?`
  ),
  joinChange: crowd(({ things, here, arrived }, start, end) =>
    `There were ${start} ${things} ${here}. Some more ${arrived}, and now there are ${end}. How many ${arrived}?`
  ),
  joinStart: crowd(({ things, here, arrived }, came, end) =>
    `There were some ${things} ${here}. Then ${came} more ${arrived}, and now there are ${end}. How many were there at first?`
  ),
  takeEnd: crowd(({ things, here, left }, start, went) =>
    `There were ${start} ${things} ${here}. Then ${went} ${left}. How many are there now?`
  ),
  takeChange: crowd(({ things, here, left }, start, end) =>
    `There were ${start} ${things} ${here}. Some ${left}, and now there are ${end}. How many ${left}?`
  ),
  takeStart: crowd(({ things, here, left }, went, end) =>
    `There were some ${things} ${here}. Then ${went} ${left}, and ${end} are left. How many were there at first?`
  ),
  partsWhole: crowd(({ things, here, there }, first, second) =>
    `There are ${first} ${things} ${here} and ${second} ${there}. How many ${things} is that altogether?`
  ),
  partsPart: crowd(({ things, here, there }, whole, first) =>
    `There are ${whole} ${things} altogether. ${first} of them are ${here}, and the rest are ${there}. How many are ${there}?`
  ),
  compareGap: crowd(({ things, here, there }, first, second) =>
    `There are ${first} ${things} ${here} and ${second} ${there}. How many more are ${here} than ${there}?`
  ),
  compareMore: crowd(({ things, here, there }, first, gap) =>
    `There are ${first} ${things} ${here}. There are ${gap} more ${there} than ${here}. How many are ${there}?`
  ),
  compareFewer: crowd(({ things, here, there }, first, gap) =>
    `There are ${first} ${things} ${here}. There are ${gap} fewer ${there} than ${here}. How many are ${there}?`
  ),
  compareHasMore: crowd(({ things, here, there }, first, gap) =>
    `There are ${first} ${things} ${here}. That is ${gap} more than there are ${there}. How many are ${there}?`
  ),
  compareHasFewer: crowd(({ things, here, there }, first, gap) =>
    `There are ${first} ${things} ${here}. That is ${gap} fewer than there are ${there}. How many are ${there}?`
  ),
  comeAndGo: crowd(({ things, here, arrived, left }, start, came, went) =>
    `There were ${start} ${things} ${here}. Then ${came} more ${arrived}, and later ${went} ${left}. How many are there now?`
  ),
  compareTotal: crowd(({ things, here, there }, first, gap) =>
    `There are ${first} ${things} ${here}, and ${gap} fewer than that ${there}. How many ${things} are there altogether?`
  ),
  groupsTotal: pack(({ things, boxes, inside }, count, each) =>
    `There are ${count} ${boxes}, with ${each} ${things} ${inside} each. How many ${things} are there?`
  ),
  groupsEach: pack(({ things, box, boxes, inside }, whole, count) =>
    `There are ${whole} ${things} ${inside} ${count} ${boxes}, with the same number ${inside} each. How many are ${inside} each ${box}?`
  ),
  groupsCount: pack(({ things, box, boxes, inside }, whole, each) =>
    `There are ${whole} ${things} altogether, with ${each} ${inside} each ${box}. How many ${boxes} are there?`
  ),
  timesLarger: pack(({ things, box, inside }, first, factor) =>
    `One ${box} has ${first} ${things}. Another has ${factor} times as many. How many are ${inside} the second ${box}?`
  ),
  timesSmaller: pack(({ things, box, inside }, first, factor) =>
    `One ${box} has ${first} ${things}. That is ${factor} times as many as another has. How many are ${inside} the second ${box}?`
  ),
  timesHowMany: pack(({ things, box, inside }, first, second) =>
    `One ${box} has ${first} ${things}, and another has ${second}. How many times as many are ${inside} the first ${box}?`
  ),
  groupsNeeded: pack(({ things, box, boxes }, whole, each) =>
    `There are ${whole} ${things}. Each ${box} has room for ${each}. How many ${boxes} are needed for all of them?`
  ),
  groupsFull: pack(({ things, box, boxes }, whole, each) =>
    `There are ${whole} ${things}. Each ${box} has room for ${each}. How many ${boxes} can be completely filled?`
  ),
  groupsLeft: pack(({ things, box, boxes }, whole, each) =>
    `There are ${whole} ${things}. Each ${box} has room for ${each}. As many ${boxes} as possible are filled. How many ${things} are left over?`
  ),
  groupsAndLoose: pack(({ things, boxes, inside }, count, each, loose) =>
    `There are ${count} ${boxes} with ${each} ${things} ${inside} each, and ${loose} more ${things} besides. How many ${things} are there?`
  ),
  restInGroups: pack(({ things, box, boxes, inside }, whole, apart, count) =>
    `There are ${whole} ${things}. All but ${apart} of them are shared equally between ${count} ${boxes}. How many are ${inside} each ${box}?`
  ),
  pairings: pairing(({ ones, others, pairs }, first, second) =>
    `There are ${first} different ${ones} and ${second} different ${others}. You pick one of each. How many different ${pairs} can you make?`
  ),
  changeFrom: good(({ many }, count, price, paid) =>
    `You buy ${count} ${many} at ${price} each, and pay with ${paid}. How much change do you get?`
  ),
  priceOfOne: good(({ one, many }, count, paid, change) =>
    `You buy ${count} ${many}, all at the same price. You pay with ${paid} and get ${change} back. How much is one ${one}?`
  ),
  supplyLeft: supply(({ stuff, user }, whole, each, days) =>
    `${user} has ${whole} of ${stuff}, and uses ${each} each day. How much is left after ${days} days?`
  ),
  supplyEachDay: supply(({ stuff, user }, whole, days, left) =>
    `${user} has ${whole} of ${stuff}, and uses the same amount each day. After ${days} days, ${left} is left. How much is used each day?`
  ),
  supplyConverted: supply(({ stuff, user }, whole, each, days) =>
    `${user} has ${whole} of ${stuff}, and uses ${each} each day. How much is left after ${days} days?`
  ),
};
