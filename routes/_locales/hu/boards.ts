import type { Catalogue } from "../catalogues.ts";

export const boards: Catalogue["boards"] = {
  names: { ultimate: "Szuperamőba", five: "Ötödölő" },
  more: "Más táblák",
  choose: "Válassz táblát",
  rules: {
    classic: "Három egy sorban, kilenc mezőn.",
    ultimate:
      "Nyerj meg három kis táblát egy sorban. A meződ jelöli ki, melyik táblán lép az ellenfeled. Ha az már eldőlt vagy betelt, bármelyik másikon léphet.",
    ultimateGoal: "Nyerj meg három kis táblát egy vonalban.",
    ultimateShort: "A meződ jelöli ki a következő táblát.",
    five: "Öt vagy több jel egy vonalban nyer.",
  },
  withFriend: (name) => `${name} egy baráttal`,
  hard: "Nehéz",
  levelNotes: {
    easy: "A gép nem tervez előre.",
    medium: "Egy kicsit előre gondolkodik.",
    hard: "Sokat gondolkodik, és ritkán hibázik.",
  },
  playHere: "Ide lépek",
  played: (side, row, column) => `${side} lépése: ${row}. sor, ${column}. oszlop.`,
  places: ["bal felső", "felső", "jobb felső", "bal oldali", "középső", "jobb oldali", "bal alsó", "alsó", "jobb alsó"],
  playIn: (place) => `Következő tábla: ${place}.`,
  playAnywhere: "Bármelyik nyitott táblán léphetsz.",
  won: (side, place) => `${side} megnyerte ezt a táblát: ${place}.`,
  drawn: (place) => `Döntetlen tábla: ${place}.`,
  noneWon: "Még egy kis tábla sem dőlt el.",
};
