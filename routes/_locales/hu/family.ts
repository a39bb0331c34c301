import type { Catalogue } from "../catalogues.ts";

export const family: Catalogue["family"] = {
  title: "A családom",
  intro: "Minden gyerek napi öt perc, korához illő gyakorlást kap. Csak a nevére kell koppintania, PIN és kód nélkül.",
  firstName: "Keresztnév",
  age: "Életkor",
  playsAs: "Itt így játszik",
  newPlayer: "Új játékos",
  gamesAfter: "Játék csak gyakorlás után",
  create: "Kezdés",
  noAge: "Válasszon életkort.",
  playerTwice: "Ez a játékos már egy másik gyereké.",
  practised: "Gyakorlás a héten",
  whoPlays: "Ki játszik?",
  child: (place) => `${place}. gyerek`,
  instead: {
    term: {
      tabs: {
        work: "Hét",
        marks: "Eredmények",
        pupils: "Gyerekek",
      },
      start: {
        className: "Név",
      },
      done: {
        created: "A család elkészült. Őrizze meg az oldal alján látható linket és PIN-kódot.",
        removed: "A gyerek neve és munkája törölve.",
      },
      pupils: {
        add: "Gyerekek hozzáadása",
        remove: "A gyerek eltávolítása",
        about: "A gyerek adatai",
      },
      lock: {
        title: "Szülőknek",
        why: "Ezt az eszközt a gyerekek is használják, ezért az Ön oldalai zárolva vannak.",
        pin: "Szülői PIN-kód",
        pupil: "Ki játszik?",
        forgotten: "Elfelejtette? Nyissa meg a linkjét másik eszközön, és nézze meg a Beállításoknál.",
      },
      settings: {
        games: "A gyerekek játszhatnak",
        gameRules: {
          afterWork: "A mai gyakorlás után",
        },
        link: "Szülői link",
        linkForAll: "Őrizze biztos helyen. Ha másik eszközön megnyitja, a gyerekek ott is játszhatnak.",
        pinHint: "Írja fel. Akkor kell, ha egy gyerek már játszott ezen az eszközön.",
        data: "A család adatai",
      },
      colleague: {
        title: "Megosztás másik felnőttel",
      },
      desk: {
        next: "Más következik",
        back: "Vissza a napomhoz",
        mine: "A napom",
        gamesLater: "A játékok a mai gyakorlás után nyílnak meg.",
        noGames: "A játékok most ki vannak kapcsolva.",
      },
      pupilCount: (children) => `${children} gyerek`,
    },
    classes: {
      pupil: {
        handedIn: "A válaszaid el vannak mentve.",
      },
      results: {
        pupils: "Gyerekek",
      },
      settings: {
        delete: "A család adatainak törlése",
      },
    },
  },
};
