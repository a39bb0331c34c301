import { anglesOf, lengthsOf } from "../../../../../engines/maths/mod.ts";
import type { shapes as english } from "../../../en/maths/measure/shapes.ts";

const NAMES: Record<string, string> = {
  circle: "kör",
  oval: "ellipszis",
  triangle: "háromszög",
  square: "négyzet",
  rectangle: "téglalap",
  pentagon: "ötszög",
  hexagon: "hatszög",
  equilateral: "szabályos háromszög",
  isosceles: "egyenlő szárú háromszög",
  scalene: "általános háromszög",
  acuteTriangle: "hegyesszögű háromszög",
  rightTriangle: "derékszögű háromszög",
  obtuseTriangle: "tompaszögű háromszög",
  quadrilateral: "négyszög",
  rhombus: "rombusz",
  parallelogram: "paralelogramma",
  trapezium: "trapéz",
  kite: "deltoid",
  cube: "kocka",
  cuboid: "téglatest",
  cylinder: "henger",
  cone: "kúp",
  sphere: "gömb",
  prism3: "háromszög alapú hasáb",
  prism5: "ötszög alapú hasáb",
  prism6: "hatszög alapú hasáb",
  pyramid3: "háromszög alapú gúla",
  pyramid4: "négyzet alapú gúla",
  pyramid5: "ötszög alapú gúla",
  pyramid6: "hatszög alapú gúla",
};

const FACTS: Record<string, string> = {
  circle: "görbe vonal határolja, minden irányban egyforma széles",
  oval: "görbe vonal határolja, az egyik irányban hosszabb",
  triangle: "3 egyenes oldala van",
  square: "4 egyenlő oldala és 4 derékszöge van",
  rectangle: "4 oldala és 4 derékszöge van",
  pentagon: "5 egyenes oldala van",
  hexagon: "6 egyenes oldala van",
  equilateral: "mindhárom oldala egyenlő",
  isosceles: "két oldala egyenlő",
  scalene: "minden oldala különböző",
  acuteTriangle: "minden szöge kisebb a derékszögnél",
  rightTriangle: "egyik szöge derékszög",
  obtuseTriangle: "egyik szöge nagyobb a derékszögnél",
  quadrilateral: "4 egyenes oldala van",
  rhombus: "4 egyenlő oldala van",
  parallelogram: "két párhuzamos oldalpárja van",
  trapezium: "van párhuzamos oldalpárja",
  kite: "két-két szomszédos oldala egyenlő",
};

const FORMS: Record<string, string> = {
  cube: "felül, alul és minden oldalán négyzet van",
  cuboid: "felül, alul és minden oldalán téglalap van",
  cylinder: "két végén kör, közöttük görbe felület van",
  cone: "egy kör és egy csúcsba futó görbe felület határolja",
  sphere: "mindenütt kerek, nincs sík lapja",
  prism: "két egyforma alaplapját minden oldalon téglalap köti össze",
  pyramid: "egy alaplapja van, minden oldaláról háromszög fut egy csúcsba",
};

const baseOf = (sides: number): string => NAMES[["triangle", "square", "pentagon", "hexagon"][sides - 3]!]!;

const capital = (text: string): string => text[0]!.toUpperCase() + text.slice(1);
const placeText = (place: number): string => `${Math.floor(place / 2) + 1}. ${place % 2 ? "oldal közepe" : "csúcs"}`;
const PARTS = { faces: "lapja", edges: "éle", vertices: "csúcsa" };

export const shapes: typeof english = {
  skills: {
    "name-shapes": [
      "Síkidomok",
      "Formák párosítása",
      "Síkidomok neve",
      "Oldalak és csúcsok",
      "Háromszögek fajtái",
      "Négyszögek fajtái",
    ],
    solids: ["Testek", "Testek neve", "Lapok", "Élek és csúcsok", "Testhálók", "A kocka hálói"],
    symmetry: [
      "Tengelyes szimmetria",
      "Függőleges tükörtengely",
      "Bármilyen állású tengely",
      "Hány tükörtengely?",
      "Minta kiegészítése",
    ],
  },
  sentences: {
    sameShape: () => "Melyik ugyanilyen fajta forma?",
    bestName: () => "Melyik név illik rá a legpontosabban?",
    everyName: () => "Jelöld be az összes nevet, amely illik rá!",
    countSides: () => "Hány oldala van?",
    countCorners: () => "Hány csúcsa van?",
    solidName: () => "Melyik név illik a legpontosabban erre a testre?",
    countParts: (part) => `Hány ${PARTS[part]} van?`,
    netMakes: () => "Melyik név illik a legpontosabban a belőle hajtogatott testre?",
    foldsToCube: () => "Hajtogatható-e kocka a színezett négyzetekből?",
    isMirrorLine: () => "Tükörtengely-e a szaggatott vonal?",
    countMirrorLines: () => "Hány tükörtengelye van?",
    finishMirror: () => "Melyik négyzetet kell kiszínezni, hogy a minta tükrös legyen?",
  },
  words: {
    ...NAMES,
    yes: "igen",
    no: "nem",
  },
  figures: {
    polygon: ({ corners, folds = [] }) =>
      `Síkidom. Az 1. csúcstól sorban az oldalai: ${lengthsOf(corners).join("; ")}, a szögei: ${
        anglesOf(corners).join("°, ")
      }°.${
        folds.map((place) =>
          ` Egy szaggatott vonal két pontja: ${placeText(place)} és ${placeText(place + corners.length)}.`
        ).join("")
      }`,
    round: ({ width, height }) => `Síkidom: ${width === height ? FACTS.circle : FACTS.oval}.`,
    solid: ({ form, sides }) =>
      `Test: ${FORMS[form]}.${form === "prism" || form === "pyramid" ? ` Az alaplap ${baseOf(sides)}.` : ""}`,
    net: ({ form, sides }) =>
      `Testháló: ${
        ({
          cube: "6 négyzet",
          cuboid: "6 téglalap, páronként egyformák",
          cylinder: "egy téglalap és 2 kör",
          cone: "egy kör és egy körcikk",
          sphere: "",
          prism: `${sides} téglalap és 2 ${baseOf(sides)}`,
          pyramid: `egy ${baseOf(sides)}, minden oldalán egy háromszöggel`,
        })[form]
      }.`,
  },
  steps: {
    shapeHas: (name) => `${capital(NAMES[name]!)}: ${FACTS[name]}.`,
    solidHas: (name, form) => `${capital(NAMES[name]!)}: ${FORMS[form]}.`,
    onceRound: (count) => `Jelöld meg, hol kezded, és számolj egyszer körbe: ${count}.`,
    partsOfPrism: (part) =>
      ({
        faces: "Számold meg a két alaplapot és az oldallapokat!",
        edges: "Számold meg a két alaplap éleit és a köztük futókat!",
      })[part] ?? "Számold meg a két alaplap csúcsait!",
    partsOfPyramid: (part) =>
      ({
        faces: "Számold meg az alaplapot és a háromszögeket!",
        edges: "Számold meg az alaplap éleit és a csúcsba futókat!",
      })[part] ?? "Számold meg az alaplap csúcsait és a gúla hegyét!",
    numberLikeDie: () => "Hajtsd egy dobókocka köré, és írd minden négyzetbe, melyik lapot fedi!",
    allSixFaces: () => "Minden lapot egyszer fed, tehát kocka lesz belőle.",
    facesOverlap: () => "Két négyzet ugyanarra a lapra kerül, tehát nem lesz belőle kocka.",
    foldMatches: () => "Hajtsd össze a vonal mentén! A két fél pontosan fedi egymást, tehát tükörtengely.",
    foldMisses: () => "Hajtsd össze a vonal mentén! A pontozott helyre kerül, tehát ez nem tükörtengely.",
    foldsThatMatch: (count) =>
      `Próbáld összehajtani minden csúcson és oldalfelezőn át! Ennyiszer fedi egymást a két fél: ${count}.`,
    sameDistance: (name) => `Minden négyzet párja a tengely túloldalán, ugyanolyan messze van. A hiányzó: ${name}.`,
  },
  slips: {
    widerName: ["Igaz, de nem a legpontosabb név", "Ez is igaz rá, de van pontosabb neve."],
    oneNameOnly: ["Kimaradt egy tágabb név", "Egy síkidomnak több neve is lehet. A négyzet téglalap is."],
    flatName: ["Test helyett síkidom neve", "Ez egy síkidom neve. A képen test van."],
    otherPart: ["Lap, él és csúcs összekeverve", "A lap sík, az él vonal, a csúcs pont."],
    backLeftOut: ["Kimaradtak a takart részek", "A hátsókat is számold! A szaggatott vonalak mutatják őket."],
    halvesNotMirrored: ["Nem fedő hajtás", "Nem elég kettévágni. Összehajtva a két résznek fednie kell egymást."],
    foldsMissed: ["Kimaradt tükörtengely", "Van még. Próbáld ferdén is összehajtani!"],
    slidNotFolded: ["Tükrözés helyett eltolás", "Ami közel van a tengelyhez, annak a tükörképe is közel van."],
  },
};
