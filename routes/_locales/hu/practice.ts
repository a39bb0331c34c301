import type { Catalogue } from "../catalogues.ts";

export const practice: Catalogue["practice"] = {
  operators: {
    add: "Összeadótábla",
    subtract: "Kivonótábla",
    multiply: "Szorzótábla",
    divide: "Bennfoglaló tábla",
  },
  mastery: {
    new: "Még nem volt",
    learning: "Tanulod",
    known: "Majdnem megy",
    mastered: "Biztosan megy",
  },
  mastered: (mastered, total) => `Biztosan megy: ${mastered} / ${total}`,
  toWorkOn: "Ezeket érdemes gyakorolni",
  today: {
    title: "Ma",
    first: "Napi öt perc. Az első kör kideríti, mit tudsz már.",
    intro: "Nagyjából öt perc, neked válogatott feladatokkal.",
    done: "A mai kör kész. Holnap találkozunk!",
    again: "Még egy kör",
    round: "A mai kör",
    howOld: "Hány éves vagy?",
  },
  round: {
    pause: "Szünet",
    progress: "Ennyi van meg a körből",
    slow: "Igen! Ez még visszatér:",
    notQuite: (typed) => `Nem ${typed}.`,
    typeIt: "Kövesd a lépéseket, majd add meg a választ.",
    notThat: "Nem az. Nézd meg, aztán próbáld újra!",
  },
  gains: {
    title: "Mára kész!",
    comeBack: "Gyere vissza holnap. Naponta egy kicsi, és megmarad.",
    moreTime: "Szeretnél több időt egy-egy válaszra?",
    mastered: (learnt) => `Megtanultál még ${learnt} dolgot`,
    learnt: (facts) => `Már ${facts} feladattal többet tudsz`,
    worked: (things) => `${things} dolgot gyakoroltál`,
  },
  progress: {
    title: "Haladásom",
    practise: "Gyakorlom",
    thisWeek: "Ez a hét",
    practised: "Gyakoroltál",
    daysSince: (days, date) => `${days} gyakorlónap ${date} óta`,
    howSkills: (streak) => `A készségeknél nincs óra: két napon kell ${streak} jó válasz egymás után.`,
    squares:
      "A 7 × 8 és a 8 × 7 egy feladat két mezővel, ezért tölt ki 66 feladat 121 mezőt, 55 pedig 100-at. A 7 és a 8 mezője az 56 : 7 és az 56 : 8, illetve a 15 − 7 és a 15 − 8 helye is.",
    facts: "Összeadó- és szorzótábláim",
    masteredByWeek: "Ami biztosan megy, hétről hétre",
    placed: "Ami neked túl könnyű, azt talán sosem kérdezzük, és a mezője üres marad.",
    how: (seconds) =>
      `Ha ${
        seconds ? `${seconds} másodpercen belül ` : ""
      }jól válaszolsz, a feladat már majdnem megy. Ha egy későbbi napon újra sikerül, pipát kap. Hiba után ez egy nappal tovább tart.`,
  },
  report: {
    open: "Beszámoló szülőknek",
    title: "Beszámoló a gyakorlásról",
    help: "Otthon úgy segíthet, ha időnként megkérdez két-három feladatot, és azt is, hogyan jött ki.",
  },
  settings: {
    title: "Mit gyakorolsz?",
    quick: "A gyors válasz legfeljebb",
    noClock: "Nincs óra",
    facts: "Alapműveletek",
    nothing: "Jelölj be legalább egy műveletet vagy készséget.",
    zone: "Időzóna",
    save: "Mentés",
    withYear: "Legyenek benne az évfolyamom készségei is",
    quickHint: "A gyors válasz pipát ér. A lassabb is jó, csak hamarabb visszatér.",
  },
  keypad: {
    erase: "Törlés",
    minus: "Mínusz",
    slash: "Törtvonal",
    space: "Szóköz",
    point: "Tizedesvessző",
  },
  check: {
    title: "Szorzótábla-próba",
    intro: (warmUps, questions, seconds, pause) =>
      `${warmUps} próbafeladat, majd ${questions} feladat a szorzótáblából 2-től 12-ig. Mindegyikre ${seconds} másodperced van, köztük ${pause} másodperc a szünet. Ami az idő lejártakor be van írva, az számít.`,
    unofficial:
      "Ez az angliai szorzótábla-felmérés nem hivatalos próbája. Nincs köze az angol oktatási minisztériumhoz, és nincs ponthatár.",
    needsScript: "A próba órájához JavaScript kell. A napi gyakorlás anélkül is működik.",
    warmUp: (number, total) => `Próbafeladat: ${number} / ${total}`,
    question: (number, total) => `Feladat: ${number} / ${total}`,
    wait: "Készülj…",
    enter: "Mehet",
    ready: (questions) => `Ez volt a próba. A következő ${questions} feladat már számít.`,
    begin: "Kezdjük",
    finished: "Végeztél. Hagyd nyitva az oldalt, amíg meg nem jelenik az eredmény.",
    again: "Új próba",
  },
  map: {
    title: (year) => `A térképem: ${year}`,
    next: "Ez jön",
    others: "További készségek",
    needsAge: "Add meg, hány éves vagy, és megkapod az éved térképét.",
  },
};
