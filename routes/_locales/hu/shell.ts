import type { Catalogue } from "../catalogues.ts";

export const shell: Catalogue["shell"] = {
  languageName: "Magyar",
  language: "Nyelv",
  tagline: "Kis játékok osztályoknak és családoknak. Reklám, regisztráció és nyomkövetés nélkül.",
  promise: "A Recess szabad szoftver, bárki üzemeltetheti.",
  version: (number) => `${number}. kiadás`,
  skip: "Ugrás a tartalomra",
  home: "Vissza a játékokhoz",
  myPage: "Saját oldal",
  switchPlayer: "Váltás",
  privacy: "Adatvédelem",
  justNow: "az imént",
  cancel: "Mégse",
  copy: "Másolás",
  copied: "Kimásolva",
  live: {
    check: "Frissítés most",
    stop: "Önfrissítés leállítása",
    resume: "Önfrissítés bekapcsolása",
    asked: "Az oldal már nem frissül magától.",
    idle: "Tíz perce nem történt semmi, ezért az oldal nem vár tovább.",
  },
  whose: {
    title: "Kié ez az oldal?",
    other: (owner, playing) => `Ez az oldal ${owner} számára készült, most pedig ${playing} játszik.`,
    before: (playing) => `Ezt az oldalt még azelőtt nyitották meg, hogy ${playing} játszani kezdett itt.`,
    gone:
      "Ez az oldal olyasvalakié, aki már nincs ezen az eszközön. Egy másik lapon visszaléphet, aztán újra elküldheti.",
    kept: "Semmi sem változott, és semmi sem veszett el abból, amit beírtál.",
    carryOn: (name) => `Folytatás mint ${name}`,
    asNew: "Folytatás új játékosként",
    again: "Küldés újra",
  },
  errors: {
    notFoundTitle: "Itt nincs semmi",
    refusedTitle: "Ez nem sikerült",
    failedTitle: "Valami elromlott",
    notFound: "Ezen a címen nincs oldal. Nézd meg, nincs-e elírás a linkben, vagy válassz egy játékot.",
    crossSite:
      "A kérés másik webhelyről érkezett, ezért semmi sem változott. Nyisd meg itt az oldalt, és próbáld újra.",
    malformed: "Az elküldött adat olvashatatlan, ezért semmi sem változott. Töltsd újra az oldalt, és próbáld újra.",
    tooLarge: (limit: string): string => `Ez túl nagy a küldéshez. A felső határ ${limit}.`,
    tooManyFields: (most) => `Az űrlapon túl sok a mező. A felső határ ${most}.`,
    busy: "A webhely most nagyon elfoglalt, ezért semmi sem változott. Próbáld újra pár másodperc múlva.",
    busyPage: "A webhely most nagyon elfoglalt. Várj itt, az oldal magától megnyílik.",
    busyForm:
      "A webhely most nagyon elfoglalt. Semmi sem veszett el abból, amit beírtál: várj pár másodpercet, aztán küldd el újra.",
    refused: "A webhely elutasította a kérést, ezért semmi sem változott.",
    tooMany: "Túl sok kérés érkezett erről a hálózatról. Várj egy percet, aztán próbáld újra.",
    database:
      "A webhely most nem éri el a tárhelyét. Ha épp mentettél vagy töröltél valamit, nem tudni, hogy sikerült-e. Próbáld újra kicsit később.",
    unexpected: "A webhely belső hibába ütközött. Lépj vissza, és próbáld újra.",
    unreachable: "A webhely nem válaszolt. Ellenőrizd a kapcsolatot, és próbáld újra.",
    reference: (id: string): string => `Azonosító a webhely üzemeltetőjének: ${id}`,
  },
};

export const home: Catalogue["home"] = {
  title: "Válassz játékot",
  continue: "Folytatás",
};

export const nicknames: Catalogue["nicknames"] = {
  join: (trait: string, animal: string, number: number): string => `${trait} ${animal} ${number}`,
  traits: {
    brave: "Bátor",
    bright: "Ragyogó",
    calm: "Nyugodt",
    clever: "Okos",
    curious: "Kíváncsi",
    friendly: "Barátságos",
    gentle: "Szelíd",
    happy: "Vidám",
    kind: "Kedves",
    lucky: "Szerencsés",
    mighty: "Erős",
    swift: "Fürge",
  },
  animals: {
    fox: "Róka",
    panda: "Panda",
    owl: "Bagoly",
    tiger: "Tigris",
    koala: "Koala",
    frog: "Béka",
    penguin: "Pingvin",
    rabbit: "Nyuszi",
    lion: "Oroszlán",
    dolphin: "Delfin",
    bee: "Méhecske",
    giraffe: "Zsiráf",
    hedgehog: "Süni",
    octopus: "Polip",
    zebra: "Zebra",
    cat: "Cica",
  },
};
