import { distance, rowsOfSquares, walkRound } from "../../../../../engines/maths/mod.ts";
import type { area as english } from "../../../en/maths/measure/area.ts";

const FAMILIES = {
  polygon: "Sokszög",
  regular: "Egyenlő oldalú sokszög",
  rectangle: "Téglalap",
  rectilinear: "L alakú síkidom",
  triangle: "Háromszög",
  parallelogram: "Paralelogramma",
};
const WAYS = ["fel", "jobbra", "le", "balra"];

export const area: typeof english = {
  skills: {
    perimeter: [
      "Kerület",
      "Négyzetrácson",
      "Az oldalak összege",
      "Téglalap és szabályos sokszög",
      "L alakok",
      "Hiányzó oldal",
    ],
    "area-squares": ["Terület négyzetrácson", "Téglalapok", "Más alakzatok és területegységek", "Fél négyzetekkel"],
    "area-formula": [
      "Területszámítás",
      "Téglalap",
      "L alakok és hosszú téglalapok",
      "Hiányzó oldal; terület vagy kerület",
      "Paralelogramma",
      "Háromszög",
    ],
    volume: ["Térfogat", "Kockákból rakott téglatest", "Kockaépítmények", "Téglatest", "Hiányzó él"],
  },
  sentences: {
    perimeterOnSquares: () => "Egy kis négyzet oldala 1 cm. Mekkora az alakzat kerülete?",
    perimeterOf: () => "Mekkora a kerülete?",
    sideFromPerimeter: (perimeter, unit) => `A kerület ${perimeter} ${unit}. Milyen hosszú a kérdőjeles oldal?`,
    squaresCovered: () => "Hány négyzetet fed le az alakzat?",
    areaOnSquares: (unit) => `Egy kis négyzet 1 ${unit}. Mekkora az alakzat területe?`,
    areaOf: () => "Mekkora a területe?",
    sideFromArea: (area, unit) => `A terület ${area} ${unit}². Milyen hosszú a kérdőjeles oldal?`,
    sameArea: () => "Melyik téglalapnak ugyanekkora a területe?",
    samePerimeter: () => "Melyik téglalapnak ugyanekkora a kerülete?",
    countCubes: () => "Belül nincs üreg. Hány kockából áll?",
    volumeOf: () => "Mekkora a térfogata?",
    heightFromVolume: (volume, unit) => `A térfogat ${volume} ${unit}³. Mekkora a magasság?`,
  },
  figures: {
    outline(figure) {
      const { family, height, unit } = figure;
      const sides = walkRound(figure).map(({ label = "jelöletlen", way }) =>
        family === "rectilinear" ? `${label} ${WAYS[way]}` : label
      );
      const tall = height
        ? ` Az első az alapja, a magassága ${distance(...height)} ${unit}.`
        : family === "triangle"
        ? " Az első kettő derékszöget zár be."
        : "";
      return `${FAMILIES[family]}. Oldalai sorban: ${sides.join(", ")}.${tall}`;
    },
    squares({ rows, mirror }) {
      const lines = rowsOfSquares(rows).map(({ row, whole, halves, named }) =>
        `${row}. sor: ${
          [
            whole.length && `színezett oszlopok: ${whole.join(", ")}`,
            halves.length && `félig színezett: ${halves.join(", ")}`,
            ...named.map(([name, column]) => `${name}: ${column}. oszlop`),
          ].filter(Boolean).join("; ")
        }.`
      );
      const fold = mirror === "vertical" ? `${rows[0]!.length / 2}. oszlop` : `${rows.length / 2}. sor`;
      return `Négyzetrács.${mirror ? ` Tükörtengely: a ${fold} után.` : ""} ${lines.join(" ")}`;
    },
    cubes: ({ heights }) => `Kockatornyok. Magasságuk soronként: ${heights.map((row) => row.join(", ")).join("; ")}.`,
    cuboid: ({ edges: [across, back, up], unit, asked }) =>
      `Téglatest. Hossza ${across} ${unit}, szélessége ${back} ${unit}, magassága ${
        asked ? "kérdőjel" : `${up} ${unit}`
      }.`,
  },
  steps: {
    countEdges: (count) => `Menj körbe a szélén, és számold meg a kis oldalakat: ${count}.`,
    oppositeSides: () => "A téglalap szemközti oldalai egyenlők.",
    equalSides: (count) => `${count} egyenlő oldala van.`,
    addAllSides: () => "Add össze az összes oldalt!",
    bareSide: () => "A jelöletlen oldalt a szemközti hosszú oldalból kapod meg.",
    knownSides: () => "Add össze az ismert oldalakat!",
    restOfPerimeter: () => "Vond ki a kerületből!",
    squaresByRow: () => "Számold meg soronként az egész négyzeteket!",
    pairHalves: () => "Két fél négyzet egy egész.",
    cutInTwo: () => "Vágd két téglalapra!",
    lengthTimesWidth: () => "Szorozd össze a két oldalt!",
    rectangleRound: () => "Számold ki az ugyanilyen alapú és magasságú téglalapot!",
    triangleIsHalf: () => "A háromszög ennek a fele.",
    slideTheEnd: () => "Az egyik végét áttolva téglalapot kapsz: alap szorozva a magassággal.",
    areaOverSide: () => "A két oldal szorzata a terület, ezért ossz!",
    andTheOther: () => "Ennél a téglalapnál ugyanennyi jön ki.",
    oneLayer: () => "Számold ki, hány kocka van egy rétegben!",
    allLayers: (count) => `${count} réteg van.`,
    howManyLayers: () => "Hány réteg adja ki a térfogatot?",
    addStacks: () => "Írd minden torony tetejére a magasságát, és add össze!",
  },
  slips: {
    areaForPerimeter: ["Kerület helyett terület", "Ez a területhez tartozik. A kerület a határvonal hossza."],
    perimeterForArea: ["Terület helyett kerület", "Ez a kerülethez tartozik. A terület az, hány négyzet fér bele."],
    squaresForEdges: ["Oldalak helyett négyzetek", "Az oldalakat számold, ne a négyzeteket! A sarokban kettő van."],
    labelledSidesOnly: ["Csak a jelölt oldalak", "Azok az oldalak is számítanak, amelyeken nincs szám."],
    halvesMiscounted: ["Rosszul számolt fél négyzetek", "Állítsd párba a feleket! Minden pár egy négyzet."],
    notchCounted: ["A hiányzó sarok is beszámítva", "Ez az egész téglalap, de az egyik sarka hiányzik."],
    slantForHeight: ["Magasság helyett ferde oldal", "A magasság merőleges az alapra."],
    halving: ["Hibás felezés", "A háromszög az alap és a magasság szorzatának fele, a paralelogramma az egésze."],
    addedLengths: ["Szorzás helyett összeadás", "A területet és a térfogatot a hosszak szorzata adja."],
    seenCubesOnly: ["Csak a látható kockák", "Néhány kocka a többi alatt és mögött rejtőzik."],
    countedFaces: ["Kockák helyett lapok", "A látható lapokat számoltad. Egy kockából három is látszhat."],
  },
};
