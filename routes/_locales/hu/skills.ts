import type { Catalogue } from "../catalogues.ts";
import { maths } from "./maths/mod.ts";

const NEAREST: Record<string, string> = {
  "1000": "ezresre",
  "100": "százasra",
  "10": "tízesre",
  "1": "egészre",
  "0.1": "tizedre",
  "0.01": "századra",
};
/** Numbers whose last word has back vowels: három, hat, nyolc, húsz, harminc, hatvan, nyolcvan, száz. */
const TAKES_NAK = /(?:[368]|[2368]0|[1-9]00|^0)$/;

export const wording: Catalogue["wording"] = {
  divide: ":",
  remainder: ", maradék ",
  currency: "€",
  of: (part, whole) =>
    `${whole}-${TAKES_NAK.test(whole) ? "nak" : "nek"} ${part}${part.endsWith("%") ? "-a" : " része"}`,
  round: (number, nearest, place) => `${number} ${NEAREST[place] ?? `${nearest} pontossággal`} kerekítve:`,
  sentences: maths.sentences,
  words: maths.words,
  figures: maths.figures,
};

export const skills: Catalogue["skills"] = {
  title: "Készségek",
  intro: "Jelölj be egy készséget, vagy többet a vegyes gyakorláshoz.",
  aSkill: "Készség",
  year: "Évfolyam",
  search: "Keresés a készségek között",
  find: "Keresés",
  several: "Vegyes",
  noSuchCurrency: "A címben nem választható pénznem szerepel. Válassz készséget, majd pénznemet.",
  noSuchLevel: (most) => `A címben nem létező szint szerepel. A szintek: 1–${most}.`,
  atLevel: (skill, level) => `${skill}: ${level}`,
  found: (count, shown) =>
    count === 0
      ? "Nincs találat. Próbálj másik szót, vagy válassz évfolyamot."
      : count > shown
      ? `${count} találat. A többihez írj be még egy szót.`
      : `${count} találat`,
  noneTicked: "Előbb jelölj be legalább egy készséget.",
  unknown: "A címben nem létező készség szerepel. Válassz témát.",
  currency: "Pénznem",
  secondLow: "Legkisebb második szám",
  secondHigh: "Legnagyobb második szám",
  secondHint: "Például a 346 × 7 típushoz. Üresen maradhat.",
  which: "Milyen kérdések legyenek?",
  custom: "Egyéni beállítások",
  countHint: "Saját kérdésekből mind bekerül.",
  tablesStopAtNine: false,
  mix: (names) => names.length > 2 ? `${names[0]} és még ${names.length - 1} készség` : names.join(", "),
  remainderOf: (division) => `${division} maradéka`,
  signs: ["kisebb", "egyenlő", "nagyobb"],
  mendFirst: (line, cause) => `${line}. sor: ${cause}`,
  levels: maths.levels,
  names: {
    ...maths.names,
    within10: "10-es kör",
    within20: "20-as kör",
    within100: "100-as kör",
    tables: "Szorzótábla",
    tables9: "Szorzótábla 9 × 9-ig",
    division: "Osztás",
    missing: "Pótlás",
    allFour: "Négy művelet",
    brackets: "Zárójelek",
    fractions: "Törtek",
  },
  areas: {
    counting: "Számlálás",
    placeValue: "Helyi érték",
    stories: "Szöveges feladatok",
    time: "Idő",
    measures: "Mérés",
    shapes: "Alakzatok",
    charts: "Diagramok és adatok",
    adding: "Összeadás és kivonás",
    multiplying: "Szorzás és osztás",
    numbers: "Számok világa",
    fractions: "Törtek",
    decimals: "Tizedes törtek, pénz és mérés",
  },
};

export const answers: Catalogue["answers"] = {
  lastOneWas: "Nem egészen. Az előző megoldása:",
  orderHint: "Számozd meg őket sorban, 1-től kezdve.",
  parts: { time: ["óra", "perc"], point: ["vízszintesen", "függőlegesen"], ratio: ["első szám", "második szám"] },
};
