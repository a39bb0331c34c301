import type { Catalogue } from "../catalogues.ts";

export const challenge: Catalogue["challenge"] = {
  title: "A nap kihívása",
  intro:
    "Egy rövid játék egy csavarral, itt mindenkinek ugyanaz. Próbálkozz, ahányszor csak akarsz: a legjobb eredményed számít. Holnap új jön.",
  yourClass: "Az osztályod",
  everyone: "Mindenki",
};

export const twists: Catalogue["twists"] = {
  tetris: {
    rubble: ["Törmelék", "Két perc, nyolc szürke sor tetején."],
    twins: ["Ikrek", "Két perc, és minden elem kétszer jön."],
    fast: ["Teljes gőzzel", "Két perc a 7. szinten, hétszeres pontokért."],
    sticks: ["Pálcikák", "Két perc, háromszor annyi hosszú elemmel."],
    flood: ["Áradás", "Két perc, miközben alulról szürke sorok emelkednek."],
    noSticks: ["Pálcika nélkül", "Két perc, egyetlen hosszú elem nélkül."],
  },
  invaders: {
    spread: ["Hármas lövés", "Három hullám, és mindig hármat lősz egyszerre."],
    noShields: ["Nincs hová bújni", "Három hullám pajzsok nélkül."],
    pierce: ["Keresztül-kasul", "Három hullám, és minden lövésed átütő."],
    ghosts: ["Szellemek éjszakája", "Két hullámnyi szellem, aztán egy anyahajó."],
    ships: ["Anyahajók", "Három egymás után, és a gyorstűz sosem fogy el."],
    oneLife: ["Egy élet", "Három hullám, és csak egy élettel indulsz."],
  },
  bonfire: {
    wildfire: ["Futótűz", "A szikraszóród lángba borítja a várudvart."],
    pinball: ["Flipper", "A tűzgolyóid pattognak és szétválnak a befagyott tavon."],
    storm: ["Égiháború", "Lándzsa, villámok és meteorok a kohóban."],
    orbit: ["Keringő", "Három szikra kering körülötted a Hideg Csillag felé menet."],
    noFlasks: ["Ital nélkül", "Csak a legyőzött ellenségek gyógyítanak."],
    dancer: ["Tűztánc", "A kitéréseid tüzet hagynak, és lelassíthatják az időt."],
  },
};
