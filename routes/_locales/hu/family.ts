import type { Catalogue } from "../catalogues.ts";

const childCount = (children: number): string => `${children} gyerek`;

export const family: Catalogue["family"] = {
  title: "A családom",
  intro: "Minden gyerek napi öt perc, korához illő gyakorlást kap. Csak a nevére kell koppintania, PIN és kód nélkül.",
  firstName: "Keresztnév",
  age: "Életkor",
  playsAs: "Itt így játszik",
  newPlayer: "Új játékos",
  gamesAfter: "Játék csak gyakorlás után",
  create: "Kezdés",
  noAge: "Válassz életkort.",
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
        created: "A család elkészült. Őrizd meg az oldal alján látható linket és PIN-kódot.",
        removed: "A gyerek neve és munkája törölve.",
        replaced: "Új link és szülői PIN-kód készült. A régiek már nem működnek.",
      },
      pupils: {
        add: "Gyerekek hozzáadása",
        remove: "A gyerek eltávolítása",
        about: "A gyerek adatai",
      },
      lock: {
        title: "Szülőknek",
        why: "Ezt az eszközt a gyerekek is használják, ezért az oldalaid zárolva vannak.",
        pin: "Szülői PIN-kód",
        pupil: "Ki játszik?",
        forgotten: "Elfelejtetted? Nyisd meg a linkedet másik eszközön, és nézd meg a Beállításoknál.",
      },
      settings: {
        games: "A gyerekek játszhatnak",
        gameRules: {
          afterWork: "A mai gyakorlás után",
        },
        link: "Szülői link",
        linkForAll: "Mentsd el biztos helyre. Ha másik eszközön megnyitod, a gyerekek ott is játszhatnak.",
        pinHint: "Írd fel. Akkor kell, ha egy gyerek már játszott ezen az eszközön.",
        data: "A család adatai",
        replaceHow:
          "Új linket és PIN-kódot kapsz. A többi eszköz addig nem fér hozzá, amíg meg nem nyitod rajta az új linket.",
        kept: (days) => `Az utolsó használat után ${days} napig marad meg.`,
      },
      desk: {
        next: "Más következik",
        back: "Vissza a napomhoz",
        mine: "A napom",
        gamesLater: "A játékok a mai gyakorlás után nyílnak meg.",
        noGames: "A játékok most ki vannak kapcsolva.",
      },
      pupilCount: childCount,
      work: {
        practiceHint:
          "Napi öt perc a határidőig, mindenkinek a saját szintjén. Jelöld ki, mely készségek kerüljenek az alapműveletek mellé.",
        ownLevel: "Minden gyerek saját szintjén",
        leaveOut: "Néhány gyerek kihagyása",
        sample: "Minta. Minden gyerek saját feladatokat kap, és beadáskor rögtön látja a magyarázatokat.",
        questionsFixed: "A feladatok már nem módosíthatók, mert a gyerekek megkapták őket.",
        started: "Közben egy gyerek elkezdte, így a feladatok maradnak. A többi módosításhoz ments újra.",
        paperHint: "Írd be, kinek hány válasza lett jó. A többit hagyd üresen.",
        answersShown: "A gyerekek látják a megoldásokat.",
        answersHidden: "A gyerekek csak azt látják, mi volt jó és mi nem.",
        levelsDiffer: "A saját szint és a közös feladatok kizárják egymást. Vedd ki az egyik pipát.",
        nothingMissed: "Ezeknek a gyerekeknek nincs gyakorolandó hibájuk.",
      },
      marks: {
        skillsKey: "Egy készségnél a gyerek utolsó két eredménye együtt látszik.",
        noHelp: "Egyelőre senkinek. Ez a rész a gyerekek munkájával és gyakorlásával telik meg.",
      },
      week: {
        chosen: "Egyes gyerekek",
      },
      yearEnd: {
        moveUpHow:
          "A továbblépéssel minden gyerek egy évvel idősebb lesz. A gyakorlásuk és a mentett játékaik megmaradnak.",
      },
      support: {
        hint: "Minden feladatára érvényes.",
      },
      door: {
        nameHint: "Ha a szüleid megnyitják a linkjüket ezen az eszközön, elég lesz a nevedre koppintanod.",
      },
      pins: {
        mismatch:
          "Ez a név és PIN-kód nem tartozik össze. Kérd meg a szüleidet, hogy nyissák meg a linkjüket ezen az eszközön.",
        classWait: (minutes) => `Túl sok volt a hibás próbálkozás. Próbáld újra ${minutes} perc múlva.`,
      },
      errors: {
        tooMuchWork: (most) => `Legfeljebb ${most} feladat lehet. Előbb távolíts el egy régit.`,
        nothingToCopy: "Nincs mit oda másolni.",
        noPupil: "Ez a gyerek már nincs a listán.",
        signedOut: "Menj vissza, és előbb koppints a nevedre.",
      },
    },
    classes: {
      pupil: {
        handedIn: "A válaszaid el vannak mentve.",
      },
      results: {
        pupils: "Gyerekek",
        pupilCount: childCount,
      },
      settings: {
        delete: "A család adatainak törlése",
      },
      errors: {
        attemptGone: "Ez a kvíz már nincs meg. Szólj a szüleidnek.",
      },
      share: {
        pages: "A családom",
      },
    },
    shell: {
      signedOut: {
        why: "Kiléptettünk, mert a szüleid levettek a listáról.",
        classGone: "A családod oldalait törölték.",
      },
    },
    me: {
      inClass:
        "Ez a játékos a családodhoz tartozik. Másik eszköz beállítását vagy az adataid törlését kérd a szüleidtől.",
      nothingYetNote: "Itt jelennek meg a mentett játékok, az egyéni csúcsok és a korábbi feladatsorok.",
    },
  },
};
