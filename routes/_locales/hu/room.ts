import type { Catalogue } from "../catalogues.ts";

export const room: Catalogue["room"] = {
  title: "Játék az egész osztálynak",
  intro: "Tedd ki a kivetítőre. Mindenki a saját eszközén, a saját szintjén és tempójában válaszol.",
  mode: "Játék",
  modes: {
    tug: "Kötélhúzás",
    goal: "Töltsük meg az üveget",
  },
  modeNotes: {
    tug: "Minden jó válasz a csapatod felé húzza a kötelet.",
    goal: "Mindenki jó válaszai egy közös üveget töltenek.",
  },
  length: "Hossz",
  noSkill: "Jelölj ki legalább egy készséget.",
  open: "A játék megnyitása",
  joinClass: "Csatlakozás a közös játékhoz",
  joined: (players) => `Csatlakozott: ${players}`,
  waiting: "Bent vagy. Várd meg, amíg a tanárod elindítja.",
  ready: "Vigyázz, kész!",
  teams: ["Pirosak", "Kékek"],
  level: "A csapatok fej fej mellett állnak.",
  ahead: (team) => `${team} vezetnek.`,
  won: (team) => `${team} nyertek!`,
  draw: "Döntetlen!",
  together: (right) => `Együtt ${right} jó választ adtatok.`,
  reached: (right) => `Megtelt az üveg! Együtt ${right} jó választ adtatok.`,
  towardsGoal: (right, goal) => `Együtt ${right} jó választ adtatok, a cél ${goal}.`,
  again: "Új kör",
  finish: "Befejezés",
  full: (most) => `Ebben a játékban már megvan a legfeljebb ${most} játékos.`,
  notHost: "A játékot csak az az eszköz mutathatja és indíthatja, amelyik megnyitotta.",
  notSeated: "Még nem csatlakoztál ehhez a játékhoz. Írd be a kódját.",
  privacy:
    "Egy napig tárolja a játékosok állatát, csapatát és válaszait. A kivetítőn csapatok, összesítések és elrontott kérdések látszanak, név és egyéni pontszám nem.",
  code: "Játékkód",
};
