import type { stories as english } from "../../../en/maths/number/stories.ts";
import { the } from "./grammar.ts";
import { sentences } from "./story_sentences.ts";

export const stories: typeof english = {
  skills: {
    "stories-add": [
      "Szöveges feladatok: összeadás, kivonás",
      "Hozzátevés és elvétel 10-ig",
      "Hiányzó rész 20-ig",
      "Összehasonlítás 20-ig",
      "Vegyesen 100-ig",
      "Vegyesen 1000-ig",
    ],
    "stories-multiply": [
      "Szöveges feladatok: szorzás, osztás",
      "Kis csoportok",
      "Nagyobb csoportok",
      "Hányszor annyi, párosítások",
      "Maradék",
    ],
    "stories-two-step": [
      "Kétlépéses szöveges feladatok",
      "Összeadás és kivonás",
      "Mind a négy művelet",
      "Pénz és mértékegységek",
      "Tizedes árak és mértékváltás",
    ],
  },
  sentences,
  steps: {
    wholeIsAsked: () => "Mindkét részt ismerjük. Az egész az összegük.",
    partIsAsked: () => "Vond ki az egészből az ismert részt.",
    longerIsAsked: () => "A hosszabb szakaszt keressük. Add hozzá a különbséget.",
    shorterIsAsked: () => "A rövidebb szakaszt keressük. Vond ki a különbséget.",
    differenceIsAsked: () => "Számold ki a két szakasz különbségét.",
    findShorter: () => "Először számold ki a rövidebb szakaszt.",
    eachWithEach: (count, each) => `Mind ${the(count)} mellé ${each} lehetőség közül választhatsz.`,
    oneMoreNeeded: () => "A maradéknak is kell még egy.",
    onlyFullOnes: (count) => `A maradékból nem telik meg újabb, tehát ${count}.`,
    remainderIsAsked: (left) => `A maradékot keressük: ${left}.`,
    setAside: () => "Először vond ki, amit nem osztunk szét.",
    inSmallUnits: () => "Először váltsd át a kisebb egységre.",
  },
  slips: {
    wentByAWord: [
      "Nem a történethez illő művelet",
      "Egy-egy szó félrevezethet. Képzeld el a történetet: nagyobb vagy kisebb számot vársz?",
    ],
    remainderMisread: ["Rosszul értelmezett maradék", "Az osztás jó. Mi legyen a maradékkal a kérdés szerint?"],
  },
};
