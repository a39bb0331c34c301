import { inQuarters, SERIES, type Series, signsOf, timeAt } from "../../../../../engines/maths/mod.ts";
import type { charts as english } from "../../../en/maths/measure/charts.ts";
import { readingText, scaleText } from "./measures.ts";

const LABELS: Record<string, string> = {
  fruit: "Kedvenc gyümölcs",
  pets: "Kedvenc állat",
  sports: "Kedvenc sport",
  drinks: "Kedvenc ital",
  apples: "alma",
  pears: "körte",
  bananas: "banán",
  grapes: "szőlő",
  peaches: "barack",
  cats: "macska",
  dogs: "kutya",
  fish: "hal",
  birds: "madár",
  rabbits: "nyúl",
  tennis: "tenisz",
  running: "futás",
  swimming: "úszás",
  cycling: "bicikli",
  skating: "korcsolya",
  milk: "tej",
  water: "víz",
  juice: "szörp",
  tea: "tea",
  cocoa: "kakaó",
  childrenAxis: "Gyerekek",
  leafLengths: "Levelek hossza hüvelykben",
  temperature: "Kinti hőmérséklet",
  temperatureAxis: "Időpont",
  plant: "Egy növény magassága",
  plantAxis: "Hét",
  tank: "Víz a tartályban",
  tankAxis: "Perc",
};

const SIGNS = { whole: "egy jel", half: "fél jel", five: "ötös köteg", one: "vonás" };
const moment = (series: string, place: number | string): string =>
  `${timeAt(series as Series, +place)}${({ plant: ". hét", tank: ". perc" })[series] ?? ""}`;
const the = (option: string): string => `${/^[aáeéiíoóöőuúüű]/.test(LABELS[option]!) ? "az" : "a"} ${LABELS[option]}`;

export const charts: typeof english = {
  skills: {
    pictogram: [
      "Strigulák és piktogramok",
      "Strigulák; egy jel egyet ér",
      "Egy jel 2, 5 vagy 10",
      "Fél jelek",
      "Táblázat; piktogram kiegészítése",
      "Pontdiagram",
    ],
    "bar-chart": [
      "Oszlopdiagram",
      "Egyes beosztás",
      "Kettes, ötös, tízes beosztás",
      "Két szám között",
      "Összehasonlítás és összeg",
      "Diagram kiegészítése",
    ],
    "line-graph": [
      "Vonaldiagram",
      "Érték leolvasása",
      "Változás az időben",
      "Két szám között",
      "Változás finomabb skálán",
    ],
    "pie-chart": ["Kördiagram", "Hányad része?", "Mennyiség törtrészből", "Százalékok", "Középponti szögek"],
    mean: ["Átlag", "Három kis szám", "Legfeljebb hat szám", "Tizedes tört átlag", "A hiányzó szám"],
  },
  sentences: {
    votesFor: (option) => `Hány gyerek kedvence ${the(option)}?`,
    mostVotes: () => "Melyiket választották a legtöbben?",
    votesMore: (high, low) => `Hánnyal több gyerek kedvence ${the(high)}, mint ${the(low)}?`,
    votesBoth: (one, other) => `Összesen hány gyerek kedvence ${the(one)} vagy ${the(other)}?`,
    votesInAll: () => "Mindenki egyet választott. Hány gyereket kérdeztek meg?",
    votesBothMore: (one, other, third) =>
      `Hánnyal több szavazatot kapott ${the(one)} és ${the(other)} együtt, mint ${the(third)}?`,
    votesLeft: (total, option) => `${total} gyerek választott egyet-egyet. Hánynak a kedvence ${the(option)}?`,
    symbolsToDraw: (votes, option) => `${votes} gyerek kedvence ${the(option)}. Hány jelet kell rajzolni a sorába?`,
    stepsToDraw: (votes, option) => `${votes} gyerek kedvence ${the(option)}. Hány beosztás hosszú legyen az oszlopa?`,
    leavesOfLength: (length) => `Minden × egy levél. Hány levél hossza ${length} hüvelyk?`,
    leavesLonger: (length) => `Minden × egy levél. Hány levél hosszabb, mint ${length} hüvelyk?`,
    graphValue: (series, place) => `Mennyit mutat a diagram ekkor: ${moment(series, place)}?`,
    graphWhen: (amount) => `Mikor mutat a diagram ennyit: ${amount}?`,
    graphRise: (series, from, to) =>
      `Mennyit nőtt az érték a két időpont között: ${moment(series, from)} és ${moment(series, to)}?`,
    graphFall: (series, from, to) =>
      `Mennyit csökkent az érték a két időpont között: ${moment(series, from)} és ${moment(series, to)}?`,
    pieShare: (option) => `A gyerekek hányad részének a kedvence ${the(option)}?`,
    pieAmount: (total, option) => `${total} gyereket kérdeztek meg. Hánynak a kedvence ${the(option)}?`,
    pieRest: (option) => `A gyerekek hány százalékának a kedvence ${the(option)}?`,
    meanOf: (...numbers) => `Mennyi az átlaguk: ${numbers.join("; ")}?`,
    missingFromMean: (mean, ...given) => `A számok átlaga ${mean}. Melyik hiányzik? ${given.join("; ")}; □`,
  },
  words: LABELS,
  figures: {
    pictogram({ look, each, poll, options, values, missing }) {
      const rows = values.map((value, row) =>
        `${LABELS[options[row]!]}: ${
          row === missing
            ? "?"
            : look === "numbers"
            ? value
            : signsOf(look, value, each).map((sign) => SIGNS[sign]).join(", ")
        }`
      );
      return `${LABELS[poll]}.${look === "symbols" ? ` Egy jel ${each} gyereket jelent.` : ""} ${rows.join("; ")}.`;
    },
    barChart: ({ scale, poll, options, values, missing }) =>
      `Oszlopdiagram: ${LABELS[poll]}. ${scaleText(scale)} Az oszlopok vége: ${
        values.map((value, bar) => `${LABELS[options[bar]!]}, ${bar === missing ? "?" : readingText(scale, value)}`)
          .join("; ")
      }.`,
    lineGraph: ({ series, scale, values }) =>
      `Vonaldiagram: ${LABELS[series]}, egysége: ${SERIES[series].unit}. ${scaleText(scale)} A pontok: ${
        values.map((value, place) => `${moment(series, place)}, ${readingText(scale, value)}`).join("; ")
      }.`,
    linePlot: ({ low, step, counts }) =>
      `${LABELS.leafLengths}. ${
        counts.map((count, place) =>
          `${inQuarters(low + place * step)} fölött: ${Array(count).fill("iksz").join(", ") || "semmi"}.`
        ).join(" ")
      }`,
    pie: ({ poll, options, values, unit, missing }) =>
      `Kördiagram: ${LABELS[poll]}.${unit ? "" : " A körvonal egyenlő részekre van osztva. A részek száma:"} ${
        values.map((value, at) => `${LABELS[options[at]!]} ${at === missing ? "?" : `${value}${unit ?? ""}`}`).join(
          ", ",
        )
      }.`,
    levelled: ({ values }) => `Oszlopok, magasságuk ${values.join("; ")}, és egy vonal ott, ahol egyformák lennének.`,
  },
  steps: {
    rowShows: (option, value) => `Ennyit kapott ${the(option)}: ${value}.`,
    rowMakes: (option) => `Ennyit kapott ${the(option)}:`,
    longestRow: () => "Keresd meg a leghosszabbat!",
    eachStandsFor: (count) => `Mindegyik ${count} gyereket jelent.`,
    crossesAbove: (length, count) => `Számold meg a jeleket ${length} fölött: ${count}.`,
    crossesBeyond: (length) => `Számold meg a jeleket ettől jobbra: ${length}.`,
    upThenAcross: (series, place, value) =>
      `${moment(series, place)}: menj fel a vonalig, aztán oldalra a skáláig: ${value}.`,
    acrossThenDown: (amount, series, place) => `${amount}: menj oldalra a pontig, aztán le: ${moment(series, place)}.`,
    shareOfCircle: (option) => `A körnek ekkora része ${the(option)}:`,
    wholeCircle: () => "Az egész kör 100%.",
    totalFromMean: () => "A darabszám és az átlag szorzata az összeg.",
  },
  slips: {
    keyIgnored: ["A jelmagyarázat vagy a skála kimaradt", "Nézd meg, mennyit ér egy jel vagy egy beosztás!"],
    halfSymbol: ["Félreolvasott fél jel", "A fél jel feleannyit ér, mint az egész."],
    bundleAsFour: ["Négynek számolt köteg", "Az áthúzás is számít, így egy köteg öt."],
    addedForMore: ["Különbség helyett összeg", "A „hánnyal több” a különbséget kérdezi."],
    equalCounted: ["Az egyenlők is beszámítva", "Ami pont ilyen hosszú, az nem hosszabb."],
    nextPoint: ["A szomszédos pont", "Ez a szomszédos pont. Az időponttól egyenesen menj felfelé!"],
    partOverRest: ["A nevezőben a maradék", "A nevező az összes részt számolja, ezeket is."],
    sectorsAsEqual: ["Egyenlőnek vett körcikkek", "A körcikkek nem mind egyformák."],
    shareForAmount: ["Mennyiség helyett arány", "Ez a körből elfoglalt része. Hány gyereket jelent?"],
    notShared: ["Átlag helyett összeg", "Ez az összeg. Most oszd el egyenlően!"],
    otherCount: ["Hibás darabszám", "Számold meg újra, hány szám van!"],
    middleForMean: ["Átlag helyett a középső szám", "Ez a középső szám. Az átlaghoz add össze mindet, és oszd el!"],
  },
};
