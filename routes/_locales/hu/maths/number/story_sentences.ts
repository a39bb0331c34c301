import type { sentences as english } from "../../../en/maths/number/story_sentences.ts";
import { times, withNumber } from "./grammar.ts";
import { crowd, good, pack, pairing, supply } from "./story_settings.ts";

const opening = (words: string): string => words[0]!.toUpperCase() + words.slice(1);

export const sentences: typeof english = {
  joinEnd: crowd(({ thing, here, arrived }, start, came) =>
    `${opening(here)} ${start} ${thing} volt. Aztán még ${came} ${arrived}. Hány ${thing} van most ${here}?`
  ),
  joinChange: crowd(({ thing, here, arrived }, start, end) =>
    `${opening(here)} ${start} ${thing} volt. Még néhány ${arrived}, így most ${end} van. Hány ${thing} ${arrived}?`
  ),
  joinStart: crowd(({ thing, here, arrived }, came, end) =>
    `${opening(here)} volt valahány ${thing}. Aztán még ${came} ${arrived}, így most ${end} van. Hány volt eredetileg?`
  ),
  takeEnd: crowd(({ thing, here, left }, start, went) =>
    `${opening(here)} ${start} ${thing} volt. Közülük ${went} ${left}. Hány ${thing} van most ${here}?`
  ),
  takeChange: crowd(({ thing, here, left }, start, end) =>
    `${opening(here)} ${start} ${thing} volt. Most már csak ${end} van. Hány ${thing} ${left}?`
  ),
  takeStart: crowd(({ thing, here, left }, went, end) =>
    `${opening(here)} volt valahány ${thing}. Közülük ${went} ${left}, és ${end} maradt. Hány volt eredetileg?`
  ),
  partsWhole: crowd(({ thing, here, there }, first, second) =>
    `${opening(here)} ${first} ${thing} van, ${there} pedig ${second}. Hány ${thing} ez összesen?`
  ),
  partsPart: crowd(({ thing, here, there }, whole, first) =>
    `Összesen ${whole} ${thing} van. Közülük ${first} ${here} van, a többi ${there}. Hány ${thing} van ${there}?`
  ),
  compareGap: crowd(({ thing, here, there }, first, second) =>
    `${opening(here)} ${first} ${thing} van, ${there} pedig ${second}. Mennyivel több van ${here}, mint ${there}?`
  ),
  compareMore: crowd(({ thing, here, there }, first, gap) =>
    `${opening(here)} ${first} ${thing} van, ${there} pedig ${withNumber(gap)} több. Hány ${thing} van ${there}?`
  ),
  compareFewer: crowd(({ thing, here, there }, first, gap) =>
    `${opening(here)} ${first} ${thing} van, ${there} pedig ${withNumber(gap)} kevesebb. Hány ${thing} van ${there}?`
  ),
  compareHasMore: crowd(({ thing, here, there }, first, gap) =>
    `${opening(here)} ${first} ${thing} van. Ez ${
      withNumber(gap)
    } több, mint ahány ${there} van. Hány ${thing} van ${there}?`
  ),
  compareHasFewer: crowd(({ thing, here, there }, first, gap) =>
    `${opening(here)} ${first} ${thing} van. Ez ${
      withNumber(gap)
    } kevesebb, mint ahány ${there} van. Hány ${thing} van ${there}?`
  ),
  comeAndGo: crowd(({ thing, here, arrived, left }, start, came, went) =>
    `${
      opening(here)
    } ${start} ${thing} volt. Először még ${came} ${arrived}, később pedig ${went} ${left}. Hány ${thing} van most ${here}?`
  ),
  compareTotal: crowd(({ thing, here, there }, first, gap) =>
    `${opening(here)} ${first} ${thing} van, ${there} pedig ${
      withNumber(gap)
    } kevesebb. Hány ${thing} van a két helyen összesen?`
  ),
  groupsTotal: pack(({ thing, box, inBox }, count, each) =>
    `Van ${count} ${box}, és minden ${inBox} ${each} ${thing} van. Hány ${thing} van összesen?`
  ),
  groupsEach: pack(({ thing, inBox }, whole, count) =>
    `${count} ${inBox} összesen ${whole} ${thing} van, minden ${inBox} ugyanannyi. Hány ${thing} van egy ${inBox}?`
  ),
  groupsCount: pack(({ thing, box, inBox }, whole, each) =>
    `Összesen ${whole} ${thing} van, minden ${inBox} ${each}. Hány ${box} van?`
  ),
  timesLarger: pack(({ thing, inBox }, first, factor) =>
    `Az egyik ${inBox} ${first} ${thing} van, a másik ${inBox} ${
      times(factor)
    } annyi. Hány ${thing} van a másik ${inBox}?`
  ),
  timesSmaller: pack(({ thing, inBox }, first, factor) =>
    `Az egyik ${inBox} ${first} ${thing} van. Ez ${
      times(factor)
    } annyi, mint a másik ${inBox}. Hány ${thing} van a másik ${inBox}?`
  ),
  timesHowMany: pack(({ thing, inBox }, first, second) =>
    `Az első ${inBox} ${first} ${thing} van, a második ${inBox} ${second}. Hányszor annyi van az első ${inBox}?`
  ),
  groupsNeeded: pack(({ thing, box, inBox }, whole, each) =>
    `Van ${whole} ${thing}. Egy ${inBox} ${each} fér el. Hány ${box} kell, hogy mind elférjen?`
  ),
  groupsFull: pack(({ thing, box, inBox }, whole, each) =>
    `Van ${whole} ${thing}. Egy ${inBox} ${each} fér el. Hány ${box} telik meg teljesen?`
  ),
  groupsLeft: pack(({ thing, box, inBox }, whole, each) =>
    `Van ${whole} ${thing}. Egy ${inBox} ${each} fér el. Annyi ${box} telik meg, amennyi csak lehet. Hány ${thing} marad ki?`
  ),
  groupsAndLoose: pack(({ thing, box, inBox }, count, each, loose) =>
    `Van ${count} ${box}, és minden ${inBox} ${each} ${thing}. Ezeken kívül van még ${loose} ${thing}. Hány ${thing} van összesen?`
  ),
  restInGroups: pack(({ thing, box, inBox }, whole, apart, count) =>
    `Van ${whole} ${thing}. Közülük ${apart} kimarad, a többi egyenlően oszlik el ${count} ${box} között. Hány ${thing} lesz egy ${inBox}?`
  ),
  pairings: pairing(({ one, other, pair }, first, second) =>
    `Van ${first} különböző ${one} és ${second} különböző ${other}. Mindkettőből egyet választasz. Hányféle ${pair} állíthatsz össze?`
  ),
  changeFrom: good(({ bought }, count, price, paid) =>
    `Veszel ${count} ${bought}, darabja ${price}. Az átadott pénz ${paid}. Mennyi jár vissza?`
  ),
  priceOfOne: good(({ one, bought }, count, paid, change) =>
    `Veszel ${count} egyforma ${bought}. Az átadott pénz ${paid}, a visszajáró ${change}. Mennyibe kerül egy ${one}?`
  ),
  supplyLeft: supply(({ stuff, place }, whole, each, days) =>
    `${place} ${whole} ${stuff} van. Naponta ${each} fogy belőle. Mennyi marad ${days} nap múlva?`
  ),
  supplyEachDay: supply(({ stuff, place }, whole, days, left) =>
    `${place} ${whole} ${stuff} van. Minden nap ugyanannyi fogy, és ${days} nap múlva ${left} marad. Mennyi fogy naponta?`
  ),
  supplyConverted: supply(({ stuff, place }, whole, each, days) =>
    `${place} ${whole} ${stuff} van. Naponta ${each} fogy belőle. Mennyi marad ${days} nap múlva?`
  ),
};
