import { cashText, readingOf, type Scale } from "../../../../../engines/maths/mod.ts";
import type { measures as english } from "../../../en/maths/measure/measures.ts";

const UNITS: Record<string, string> = {
  second: "másodperc",
  minute: "perc",
  hour: "óra",
  day: "nap",
  week: "hét",
  month: "hónap",
  year: "év",
  inch: "hüvelyk",
  foot: "láb",
  yard: "yard",
  ounce: "uncia",
  pound: "font",
  cup: "csésze",
  pint: "pint",
  quart: "kvart",
  gallon: "gallon",
};
const amount = (count: number | string, unit: string): string => `${count} ${UNITS[unit]}`;
const THINGS = { pencil: "ceruza", ribbon: "szalag", straw: "szívószál" };
const GAUGES = { jug: "Mérőkancsó", dial: "Mérleg", thermometer: "Hőmérő" };

export const scaleText = ({ step, parts }: Scale): string =>
  `Két szomszédos szám különbsége ${step}${parts > 1 ? `, közöttük ${parts} beosztás van` : ""}.`;

export function readingText(scale: Scale, value: number): string {
  const [number, marks] = readingOf(scale, value);
  return `${number} után ${marks} beosztással`;
}

export const measures: typeof english = {
  skills: {
    "time-units": [
      "Az idő mértékegységei",
      "Óra, nap, hét",
      "Váltás kisebb egységre",
      "Váltás nagyobb egységre",
      "Feladatok két egységgel",
    ],
    "customary-units": [
      "Amerikai mértékegységek",
      "Hüvelyk, láb, yard",
      "Uncia és font",
      "Csészétől gallonig",
      "Vegyes egységek",
    ],
    "count-coins": [
      "Pénzszámolás",
      "Egyforma érmék",
      "Vegyes érmék",
      "Kerek összegek bankjegyekkel",
      "Bankjegyek és érmék",
      "Visszajáró",
    ],
    "read-ruler": [
      "Mérés vonalzóval",
      "Centiméter",
      "Nem nullától",
      "Milliméter",
      "Fél és negyed hüvelyk",
      "Tized centiméter, nem nullától",
    ],
    "read-scale": [
      "Skálák leolvasása",
      "Számozott beosztáson",
      "Két szám között",
      "Milliliter és gramm",
      "Becslés és feladatok",
      "Tizedes törtek és nulla alatt",
    ],
  },
  sentences: {
    toSmallerUnit: (count, large, rest, small) =>
      `${amount(count, large)}${rest ? ` ${amount(rest, small)}` : ""} = □ ${UNITS[small]}`,
    toLargerUnit: (_, large, given, small) => `${amount(given, small)} = □ ${UNITS[large]}`,
    longerByUnits: (count, large, other, small) =>
      `Az egyik munkához ${amount(count, large)} kell, a másikhoz ${
        amount(other, small)
      }. Mennyivel több idő kell az elsőhöz? □ ${UNITS[small]}`,
    howMuchMoney: () => "Mennyi pénz ez összesen?",
    changeFromMoney: (price) => `Egy játék ára ${price}. Ezzel fizetsz. Mennyi jár vissza?`,
    lengthOfThing: (thing) => `Milyen hosszú a ${THINGS[thing]}?`,
    readGauge: (look) =>
      ({ jug: "Mennyi víz van a kancsóban?", dial: "Mekkora tömeget mutat a mérleg?", thermometer: "Hány fok van?" })[
        look
      ],
    changeGauge: (look, change, by) =>
      (look === "jug"
        ? {
          added: `Még ${by} ml vizet öntünk bele. Mennyi lesz benne?`,
          taken: `Kiöntünk ${by} ml vizet. Mennyi marad?`,
          times: `Mennyi víz van ${by} ilyen kancsóban?`,
          shared: `A vizet egyenlően szétöntjük ${by} pohárba. Mennyi jut egybe?`,
        }
        : {
          added: `Ennyi lisztet mértünk ki. Hozzáadunk még ${by} grammot. Mennyi lesz?`,
          taken: `Ennyi lisztet mértünk ki. Elhasználunk ${by} grammot. Mennyi marad?`,
          times: `Ennyi egy zacskó liszt tömege. Mennyi ${by} zacskóé?`,
          shared: `Ennyi lisztet osztunk szét egyenlően ${by} tálba. Mennyi jut egybe?`,
        })[change],
    estimateGauge: () => "Körülbelül mennyit mutat?",
  },
  figures: {
    coins: ({ values, currency }) => `Pénzek: ${values.map((value) => cashText(value, currency)).join(", ")}.`,
    ruler: ({ unit, scale, thing, from, to }) =>
      `Vonalzó, egysége a ${unit === "in" ? "hüvelyk" : "centiméter"}. ${scaleText(scale)} A ${
        THINGS[thing]
      } eleje: ${from}. A vége: ${readingText(scale, to)}.`,
    gauge: ({ look, unit, scale, value }) =>
      `${GAUGES[look]}, egysége: ${unit}. ${scaleText(scale)} Az állása: ${readingText(scale, value)}.`,
  },
  steps: {
    unitHolds: (large, count, small) => `${amount(1, large)} = ${amount(count, small)}.`,
    smallerUnitsMore: () => "Kisebb egységből több kell, ezért szorozz!",
    largerUnitsFewer: () => "Nagyobb egységből kevesebb kell, ezért ossz!",
    findDifference: () => "Számold ki a különbséget!",
    largestFirst: () => "Kezdd a legnagyobb értékűvel, és számolj tovább!",
    paidInAll: (paid) => `Ennyit adsz oda: ${paid}.`,
    startsAtZero: (end) => `Nullánál kezdődik, ezért a másik végét olvasd le: ${end}.`,
    startsPastZero: (start, end) => `Az eleje ${start}, a vége ${end}. A hossza a kettő különbsége.`,
    tenMillimetres: () => "Minden centiméter 10 milliméter. Add hozzá a kis beosztásokat!",
    quarterInches: () => "Minden hüvelyk négy részre van osztva. Számold meg az egészeket, aztán a negyedeket!",
    onANumber: (number) => `Pontosan ennél a számnál áll: ${number}.`,
    eachMark: (parts) => `Két szám között ${parts} beosztás van. Mennyit ér egy?`,
    marksPast: (number) => `Számold a beosztásokat innen: ${number}.`,
    soAbout: (value) => `Hasonlítsd a felezőponthoz! Körülbelül ${value}.`,
  },
  slips: {
    unitsInTens: [
      "Tízzel vagy százzal váltott",
      "Itt nem 10 vagy 100 a váltószám. Hány kisebb egység ad ki egy nagyobbat?",
    ],
    restLeftOut: ["Kimaradt a kisebb egység", "A nagyobb egységet átváltottad. Add hozzá a többit is!"],
    notConverted: ["Elmaradt az átváltás", "A két szám egysége különböző. Előbb válts át!"],
    convertedBackwards: ["Fordított átváltás", "Nagyobb egységhez kisebb szám tartozik."],
    countedCoins: ["Érték helyett darabszám", "Ez a darabszám. Az értéküket add össze!"],
    mixedUpMoney: ["Összekevert pénzegységek", "Némelyik szám a kisebb egységben van. Nézd meg a jelüket!"],
    readTheEnd: ["Csak a végét olvasta le", "Nem nullánál kezdődik, ezért a vége nem a hossza."],
    otherUnit: ["Centiméter és milliméter felcserélve", "Ez a hossz a másik egységben. 1 cm = 10 mm."],
    marksMisread: ["Félreolvasott beosztás", "Előbb számold ki, mennyit ér egy kis beosztás!"],
  },
};
