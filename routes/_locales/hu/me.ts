import type { Catalogue } from "../catalogues.ts";

export const me: Catalogue["me"] = {
  back: "Vissza a saját oldalra",
  draw: "Becenév sorsolása",
  redraw: "Másik becenév sorsolása",
  nothingYet: "Még nincs semmi elmentve",
  nothingYetNote: "Itt jelennek meg a mentett játékok, a rekordok, a gyakorlás előzményei és az osztályok.",
  notOnDevice: "Ez a játékos nincs ezen az eszközön, ezért semmi sem változott.",
  deviceFull: (most: number): string =>
    `Egy eszközön legfeljebb ${most} játékos lehet. Távolíts el egyet, mielőtt újat adsz hozzá.`,
  inClass:
    "Ez a játékos egy osztályhoz tartozik. Másik eszközön a belépőkártyádat használd, az adataid törlését pedig a tanárodtól kérd.",
  done: {
    removed: "A játékos elhagyta ezt az eszközt. A helyreállító kódjával visszahozható.",
    replaced: "Mostantól az új helyreállító kód érvényes, a régi már nem.",
    recovered: "A játékos minden mentésével együtt megérkezett erre az eszközre.",
  },
  players: {
    title: "Ki játszik?",
    note: "Ha többen használjátok az eszközt, legyen mindenkinek saját játékosa, így nem keverednek az eredmények.",
    next: "Ki játszik most tovább?",
    playing: "Most játszik",
    add: "Játékos hozzáadása",
  },
  recovery: {
    sectionTitle: "Másik eszköz",
    title: "Helyreállító kód",
    show: "A helyreállító kódom megmutatása",
    how: (name: string): string =>
      `Ha másik eszközön is ${name} néven játszanál, olvasd be ott ezt, vagy írd be a kódot a Saját oldalon.`,
    qr: "A helyreállító link QR-kódja",
    keepSecret: "Ne add ki senkinek: aki ismeri a kódot, a játékos minden adatát láthatja, módosíthatja és törölheti.",
    useTitle: "Játékos hozzáadása ehhez az eszközhöz",
    use: "Kód használata",
    useNote: "Egy másik eszközön kapott kód idehozza azt a játékost.",
    badForm: (length: number): string =>
      `A helyreállító kód ${length} betűből és számjegyből áll. Nézd meg, nem maradt-e ki valamelyik.`,
    unknown: "Nincs ilyen kódú játékos. Ellenőrizd a karaktereket; az is lehet, hogy a játékost törölték.",
    removeTitle: "Az eszköz elhagyása",
    removeNote: "Semmi sem törlődik, de a játékost csak a fenti kód hozhatja vissza. Előbb írd fel.",
    remove: "A játékos eltávolítása erről az eszközről",
  },
  newCode: {
    offer: "Új kód kérése",
    title: "Új helyreállító kód",
    writeDown: "Írd fel ezt a kódot, aztán nyomd meg a gombot.",
    effect:
      "Minden mentésed megmarad. A régi kód érvényét veszti, és a többi eszközödön is az újra lesz szükség. Ha készítettél osztálylinket, a titkos eredménylinkje is megszűnik: az osztályt a saját oldaladról továbbra is megnyithatod.",
    use: "Az új kód használata",
  },
  data: {
    title: "Az adataid",
    note: "Letöltheted vagy törölheted mindazt, amit erről a játékosról tárolunk.",
    none: "Semmit sem tárolunk rólad.",
    whatIsStored: "Mit tárolunk, és meddig?",
    download: "Adataim letöltése",
    delete: "Adataim törlése",
    confirmTitle: (name: string): string => `Törlöd ${name} minden adatát?`,
    confirmNote:
      "A mentések, előzmények, pontszámok, visszajátszások, meccsek és osztályok minden eszközről végleg eltűnnek. Az eszköz többi játékosának adatai megmaradnak.",
    deleted: (name) => `${name} játékost és minden adatát töröltük.`,
    confirm: "Végleges törlés",
  },
};

export const privacy: Catalogue["privacy"] = {
  summary:
    "A Recessben nincs regisztráció, reklám vagy nyomkövetés, és semmit sem tölt be más webhelyről. Ha csak nézelődsz, semmit sem tárol.",
  cookiesTitle: "Sütik",
  cookies: (days: number): string =>
    `Az első mentéskor egy süti véletlen kódot kap, amely téged jelöl. A webhely a kódnak csak az ujjlenyomatát őrzi. Egy másik süti a nyelvet jegyzi meg, ha választasz, egy harmadik az időzónádat, ha számolsz. Mindegyik az utolsó beállítástól számítva ${days} napig él. Néhány további süti egy szót vagy kódot visz át a következő oldalra, és legfeljebb egy óráig él.`,
  progressTitle: "Mentések és haladás",
  progress: (days: number): string =>
    `A sorsolt becenevet, a mentett játékokat, a rekordokat és a gyakorlás előzményeit az utolsó módosításuk után legfeljebb ${days} napig őrizzük. A mentéseidet és előzményeidet csak te látod.`,
  matchesTitle: "Meccsek baráttal",
  matches: (days: number): string =>
    `Egy meccs két becenevet és a lépéseket tartalmazza. Bárki nézheti, akinél megvan a linkje. Ha ${days} napig senki sem lép, törlődik.`,
  scoresTitle: "Ranglisták",
  scores: (days: number): string =>
    `A rangsorolt eredmény és a visszajátszása a sorsolt beceneveddel nyilvános, legfeljebb ${days} napig. Oda senki sem írhat be nevet.`,
  classes: (days: number): string =>
    `A tanuló beírt nevét, válaszait és idejét a tanára látja. Akkor törlődnek, amikor a tanár eltávolítja őket, vagy ${days} nap után a feladatlappal együtt, ha a tanár nem tartja meg az osztályt. Sütik jegyzik meg, melyik tanulónál van az eszköz, és ki nem fejezte még be rajta a feladatlapot.`,
  deviceTitle: "Az eszközödön",
  device: "A böngésződ őrzi a játékbeállításokat, a még be nem küldött válaszokat és a még el nem küldött mentéseket.",
  deletedTitle: "Törlés és biztonsági mentések",
  backups: (least, most) =>
    `A webhely minden olyan napon, amikor fut, zárt biztonsági mentést készít. Amit törölsz, a régebbi mentésekben még ${least} ilyen napig marad meg, gyakran kikapcsolt gépen legfeljebb ${most} napig. Az ilyen gépen az adatok is nagyjából egy hétnyi használattal később járnak le, mint ahogy ez az oldal írja.`,
  noBackups: "Ez a webhely nem készít saját napi mentést, így amit törölsz, ilyenben sem marad meg.",
  logsTitle: "Naplók",
  logs:
    "A sikertelen kérések idejét és fajtáját naplózzuk, hálózati cím, süti és link nélkül. A hálózati címeket a visszaélések ellen csak a memóriában számoljuk, sosem tároljuk. A webhelyet üzemeltető cég vagy iskola saját naplókat és biztonsági mentéseket is tarthat.",
  controlTitle: "Te döntesz",
  control: "A Saját oldalon minden adatodat letöltheted, vagy azonnal törölheted.",
};
