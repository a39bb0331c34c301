import { angleLabels, anglesOf, NAMES, runOf } from "../../../../../engines/maths/mod.ts";
import type { angles as english } from "../../../en/maths/measure/angles.ts";

const TOTALS: Record<string, string> = {
  corner: "A derékszög 90°.",
  line: "Az egyenesszög 180°.",
  point: "A teljesszög 360°.",
  triangle: "A háromszög szögeinek összege 180°.",
  quadrilateral: "A négyszög szögeinek összege 360°.",
};

const GIVEN: Record<string, string> = {
  corner: "A szögek együtt derékszöget alkotnak. ",
  line: "A szögek együtt egyenesszöget alkotnak. ",
  crossing: "Két egyenes metszi egymást. ",
  isosceles: "A megjelölt oldalak egyenlők. ",
};

const ANGLES: Record<string, string> = {
  acute: "Kisebb a derékszögnél, tehát hegyesszög.",
  rightAngle: "Pontosan beleillik egy négyzet sarka, tehát derékszög.",
  obtuse: "Nagyobb a derékszögnél, de kisebb az egyenesszögnél, tehát tompaszög.",
  straight: "A szárai egy egyenest alkotnak, tehát egyenesszög.",
  reflex: "Nagyobb az egyenesszögnél, tehát homorúszög.",
};

const LINES: Record<string, string> = {
  horizontal: "A vízszintes egyenes úgy fekszik, mint a víz felszíne.",
  vertical: "A függőleges egyenes egyenesen fel-le halad.",
  slanting: "Se nem vízszintes, se nem függőleges, tehát ferde.",
  parallel: "A párhuzamosok távolsága mindenütt ugyanakkora, sosem találkoznak.",
  perpendicular: "A merőlegesek derékszögben metszik egymást.",
  neitherWay: "Meghosszabbítva metszik egymást, de nem derékszögben.",
};

const WAYS = ["felfelé", "jobbra", "lefelé", "balra"];
const moveText = (right: number, up: number): string =>
  `${Math.abs(right)} lépés ${WAYS[right < 0 ? 3 : 1]} és ${Math.abs(up)} lépés ${WAYS[up < 0 ? 2 : 0]}`;
const armText = (arm: number): string =>
  arm % 180
    ? `a külső skálán ${arm - (arm % 10 || 10)} után ${arm % 10 || 10} fokkal halad át`
    : `az alapvonalon ${arm ? "jobbra" : "balra"} mutat`;
const listed = (labels: (string | undefined)[]): string => labels.map((label) => label ?? "jelöletlen").join(", ");
const SHAPES: Record<string, string> = { rectangle: "téglalap", square: "négyzet", parallelogram: "paralelogramma" };

export const angles: typeof english = {
  skills: {
    "angle-kinds": [
      "Fordulatok és szögfajták",
      "Fordulatok",
      "Összehasonlítás a derékszöggel",
      "Hegyes-, derék- és tompaszög",
      "Szögek sorba rendezése",
      "Egyenesszög és homorúszög",
    ],
    "measure-angle": ["Mérés szögmérővel", "Tíz fok pontossággal", "Öt fok pontossággal", "Egyik szár sincs a nullán"],
    "missing-angle": [
      "Hiányzó szögek",
      "Derékszög és egyenesszög",
      "Egy pont körül",
      "Háromszögben",
      "Egyenlő szárú háromszög és négyszög",
    ],
    lines: [
      "Egyenesek helyzete",
      "Vízszintes és függőleges",
      "Párhuzamos és merőleges",
      "Keresd a párját!",
      "Párhuzamos oldalak",
    ],
    coordinates: [
      "Koordináták",
      "Pontok leolvasása és keresése",
      "Pont eltolása",
      "Alakzat kiegészítése",
      "Mind a négy síknegyed",
      "Eltolás és tükrözés négy síknegyedben",
    ],
  },
  sentences: {
    howFarTurned: () => "A nyíl az ív mentén fordul el. Mekkorát fordul?",
    besideRightAngle: () => "Mekkora a jelölt szög a derékszöghöz képest?",
    kindOfAngle: () => "Milyen fajta a jelölt szög?",
    orderAngles: () => "Rendezd sorba a szögeket, a legkisebbel kezdve!",
    readProtractor: () => "Hány fokos a jelölt szög?",
    missingAngle: (fact) => `${GIVEN[fact] ?? ""}Számold ki a kérdőjeles szöget!`,
    postureOfLine: () => "Milyen helyzetű ez az egyenes?",
    relationOfLines: () => "Milyen helyzetű egymáshoz képest a két egyenes?",
    partnerOfLine: (relation) =>
      `Melyik egyenes ${relation === "parallel" ? "párhuzamos a P egyenessel" : "merőleges a P egyenesre"}?`,
    countParallels: () => "Hány párhuzamos oldalpárja van?",
    readPoint: () => "Mik a P pont koordinátái?",
    findPoint: (x, y) => `Melyik pont van itt: (${x}; ${y})?`,
    movePoint: (right, up) => `A P pont útja: ${moveText(right, up)}. Hová érkezik?`,
    describeMove: () => "Melyik eltolás viszi a P pontot a Q pontba?",
    fourthCorner: (shape) => `A PQRS négyszög ${SHAPES[shape]}. Hol van az S pont?`,
    reflectPoint: (axis) => `Tükrözd a P pontot az ${axis} tengelyre! Hová kerül?`,
  },
  words: {
    quarterTurn: "negyed fordulat",
    halfTurn: "fél fordulat",
    threeQuarterTurn: "háromnegyed fordulat",
    wholeTurn: "teljes fordulat",
    smallerAngle: "kisebb",
    sameAngle: "ugyanakkora",
    largerAngle: "nagyobb",
    acute: "hegyesszög",
    rightAngle: "derékszög",
    obtuse: "tompaszög",
    straight: "egyenesszög",
    reflex: "homorúszög",
    horizontal: "vízszintes",
    vertical: "függőleges",
    slanting: "ferde",
    parallel: "párhuzamos",
    perpendicular: "merőleges",
    neitherWay: "egyik sem",
  },
  figures: {
    angles: ({ angles }) => angles.map(({ size }) => `${size}°-os szög.`).join(" "),
    turn: ({ from, quarters }) =>
      `Egy nyíl ${WAYS[from]} mutat. Az óramutató járásával ${
        quarters > 0 ? "egyezően" : "ellentétesen"
      } fordul, amíg legközelebb ${WAYS[(from + quarters + 4) % 4]} nem mutat.`,
    protractor: ({ arms: [first, second] }) =>
      `Szögmérő, külső skálája balról jobbra 0-tól 180-ig tart. Az egyik szár ${armText(first)}. A másik ${
        armText(second)
      }.`,
    fan: ({ sizes, labels }) =>
      `Egymás melletti szögek${sizes.reduce((sum, size) => sum + size) === 360 ? ", körben egy pont körül" : ""}: ${
        listed(angleLabels(sizes, labels))
      }.`,
    corners: ({ corners, labels }) =>
      `${corners.length === 3 ? "Háromszög" : "Négyszög"}. Szögei: ${listed(angleLabels(anglesOf(corners), labels))}.${
        labels.includes("none") ? " Az utolsót közrefogó két oldal egyenlő." : ""
      }`,
    segments: ({ ends }) =>
      `Négyzetrács. ${
        ends.map((line, at) => `${ends.length > 2 ? NAMES[at] : "Egy egyenes"} iránya: ${moveText(...runOf(line))}.`)
          .join(" ")
      }`,
    plane: ({ points }) =>
      `Koordináta-rendszer. Az origóból indulva ${
        points.map((point, at) => `${NAMES[at]}: ${moveText(...point)}`).join("; ")
      }.`,
  },
  steps: {
    countQuarters: (count) => `Kövesd az ívet, és számold a negyedeket: ${count}. Négy negyed egy teljes fordulat.`,
    angleIs: (kind) => ANGLES[kind]!,
    compareOpenings: () =>
      "Fordítsd vízszintesre az egyik szárukat, és nézd, mennyire nyílnak szét! A szárak hossza nem számít.",
    outerScale: (size) => `Az egyik szár a külső skála nulláján áll, ezért a külsőt olvasd: ${size}°.`,
    innerScale: (size) => `Az egyik szár a belső skála nulláján áll, ezért a belsőt olvasd: ${size}°.`,
    bothOnOneScale: () => "Mindkét szárat ugyanazon a skálán olvasd le, és vond ki egymásból!",
    oppositeAngles: (size) => `A csúcsszögek egyenlők: ${size}°.`,
    knownAngles: () => "Add össze az ismert szögeket!",
    equalAngles: () => "Az egyenlő oldalakkal szemközti szögek egyenlők.",
    anglesMake: (fact) => TOTALS[fact]!,
    linesAre: (word) => LINES[word]!,
    acrossThenUp: (x, y) => `Előbb az x tengelyen lépj (${x}), aztán fel vagy le (${y}): (${x}; ${y}).`,
    moveAcross: () => "Oldalra lépve az első szám változik.",
    moveUpOrDown: () => "Fel vagy le lépve a második szám változik.",
    sameMove: () => "A szemközti oldalak egyformák: P-ből úgy jutsz S-be, ahogy Q-ból R-be.",
    acrossTheAxis: () => "Menj merőlegesen a tengelyig, majd ugyanannyit a túloldalon!",
  },
  slips: {
    otherWayRound: ["Fordulás a másik irányba", "Ez a másik irányú fordulat. Kövesd az ívet!"],
    otherScale: ["A szögmérő másik skálája", "Ez a másik skáláról való. Az első szártól kezdve maradj ugyanazon!"],
    notFromZero: ["Csak az egyik szár leolvasva", "Egyik szár sincs a nullán, ezért mindkettőt olvasd le!"],
    scaleBackwards: ["Rossz irányba számolt a skálán", "Nézd meg, merre nőnek a számok a skálán!"],
    otherTotal: ["Hibás szögösszeg", "Mennyi ezeknek a szögeknek az összege: 90°, 180° vagy 360°?"],
    uprightAndLevel: ["Vízszintes és függőleges felcserélve", "A vízszintes fekszik, a függőleges áll."],
    parallelAndPerpendicular: [
      "Párhuzamos és merőleges felcserélve",
      "A párhuzamosok nem találkoznak, a merőlegesek derékszöget zárnak be.",
    ],
    sidesForPairs: ["Párok helyett oldalak", "Két párhuzamos oldal egy pár."],
    movedBackwards: ["Eltolás rossz irányba", "A távolság jó. Ellenőrizd az irányokat!"],
    otherAxis: ["Tükrözés a másik tengelyre", "Az x tengely vízszintes, az y tengely függőleges."],
  },
};
