import type { Catalogue } from "../catalogues.ts";

export const scores: Catalogue["scores"] = {
  title: "Ranglista",
  intro:
    "Az oldal minden játékot újrajátszik a lépéseiből, így számolja ki az eredményt. Mindenki egyszer szerepel, a legjobbjával.",
  teaser: "Nézd meg, ki vezet az egyes játékokban, és hogyan csinálta.",
  seeAll: "A ranglista megnyitása",
  youAre: (nickname: string): string => `Ezen a néven szerepelsz: ${nickname}.`,
  redraw: "Másik becenevet kérek",
  play: "Játék",
  empty: "Még nincs eredmény. Játssz egyet, és légy te az első!",
  place: "Helyezés",
  player: "Játékos",
  units: {
    points: "Pont",
    ticks: "Idő",
  },
  replay: "Visszajátszás",
  watch: (nickname: string): string => `${nickname} játékának visszanézése`,
  you: "(te)",
  someone: "Egy játékos",
  unfinished: "Befejezetlen",
  yourBest: (score: string): string => `A legjobbad: ${score}`,
  bests: "Egyéni csúcsok",
  recent: "Legutóbbi visszajátszások",
};
