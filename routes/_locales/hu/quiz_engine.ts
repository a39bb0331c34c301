import type { quizEngine as english } from "../en/quiz_engine.ts";

const number = new Intl.NumberFormat("hu").format;
const anyOf = new Intl.ListFormat("hu", { type: "disjunction" });

export const quizEngine: typeof english = {
  outOfRange: (least, most) => `Adj meg egy egész számot ${number(least)} és ${number(most)} között.`,
  options: {
    rangeReversed: "A legkisebb szám nem lehet nagyobb a legnagyobbnál.",
    secondRangeIsWhole:
      "A második tartomány csak egész számokhoz való. Töröld, vagy kapcsold ki a szorzótáblákat és a törteket.",
    noOperators: "Válassz legalább egyet a +, −, × és ÷ közül.",
    tableOutsideRange: "Az egyik szorzótábla kívül esik a számkörön. Bővítsd a számkört, vagy hagyd ki azt a táblát.",
    tablesNeedProducts: "A szorzótáblákhoz × vagy ÷ kell. Válaszd ki az egyiket, vagy ne jelölj be táblát.",
    tablesWithFractions: "A szorzótáblákban egész számok vannak. Kapcsold ki a törteket, vagy ne jelölj be táblát.",
    noRoomForFractions: "Vegyes számokhoz a legnagyobb számnak nagyobbnak kell lennie a legkisebbnél.",
  },
  tooFew: (available, ways) =>
    `Ezekkel a beállításokkal ${
      available === 0 ? "egy feladat sem" : `csak ${number(available)} különböző feladat`
    } készíthető. Kérjük, ${anyOf.format(ways)}.`,
  widen: {
    range: "bővítsd a számkört",
    maxResult: "emeld az eredmény felső határát",
    tables: "válassz több szorzótáblát",
    carrying: "ne korlátozd a tízesátlépést",
    operators: "engedj meg többféle műveletet",
    maxOperators: "engedj meg több műveletet egy feladatban",
    brackets: "engedd meg a zárójeleket",
    count: "kérj kevesebb feladatot",
  },
  repeats: (distinct) =>
    `Ezekkel a beállításokkal csak ${
      number(distinct)
    } különböző feladat készíthető, ezért a feladatok újrakeverve ismétlődnek.`,
  hints: {
    unreduced: "Helyes, de egyszerűbb alakban is felírható.",
    notOption: "A megadott lehetőségek közül válassz.",
    notOrder: "Mindegyik kapjon külön sorszámot, 1-től kezdve.",
    notTime: "Ez nem időpont. Írd be az órát és a percet, például 4:35.",
    notRatio: "Az arányhoz két szám kell, például 2 : 3.",
    simplestRatio: "Az arány jó, de még lehet egyszerűsíteni.",
    notPoint: "Egy ponthoz két szám kell: előbb a vízszintes, aztán a függőleges.",
    lowest: "Az értéke jó, de még lehet egyszerűsíteni.",
    decimal: "Az értéke jó. Most írd tizedes tört alakban.",
    fraction: "Az értéke jó. Most írd tört alakban.",
    improper: "Az értéke jó. Most írd egyetlen törtként, például 7/4.",
    mixed: "Az értéke jó. Most írd vegyes számként, például 1 3/4.",
    unreadable: "Ez nem szám. Így írhatod: 7 vagy 2,5 vagy 3/8 vagy 2 3/8.",
  },

  noQuestions: "Nem található feladat. Soronként egyet írj, például így: 12 + 7 =",
  heading: "Címsorként kihagyva",
  roles: {
    title: "A feladatlap címe",
    heading: "Címsor vagy utasítás, a tanulók is látják",
    furniture: "Kihagyva: név, dátum vagy hasonló",
    key: "A megoldókulcs része",
    continued: "A fenti feladat része",
  },
  unchecked: "Ez a feladatlap saját válasza, nincs ellenőrizve",
  disagrees: (stated, answer) => `A fájlban ${stated} áll, de a helyes eredmény ${answer}.`,
  guesses: {
    numbered: "A sorok elején álló számot sorszámnak vettük. Ha a feladat része, számozd a sorokat így: 1) 2) 3).",
    unnumbered: "A sorok elején álló számot a feladat részének vettük. Ha sorszám, írd így: 1) 2) 3).",
  },
  atColumn: (column, cause) => `${cause} (${column}. karakter)`,
  unknownCharacter: (found) => `Ez nem szám, műveleti jel vagy zárójel: „${found}”.`,
  mayBeEncoding: (name) => `Az ok a fájl kódolása is lehet, amelyet ennek vettünk: ${name}.`,
  problems: {
    lineTooLong: "A sor hosszabb a megengedett 1000 karakternél.",
    tooDeep: "A zárójelek a megengedett 50 szintnél mélyebben ágyazódnak egymásba.",
    numberExpected: "Hiányzik egy szám.",
    operatorExpected: "Hiányzik egy műveleti jel, például + vagy ×.",
    unclosedBracket: "Ennek a zárójelnek nincs záró párja.",
    unopenedBracket: "Ennek a zárójelnek nincs nyitó párja.",
    badNumber: "Ez a szám hibás alakú. Így írhatod: 12 vagy 2,5 vagy 3/8 vagy 2'3/8.",
    unclearComma: "Ez a vessző nem egyértelmű. Egy számban egy tizedesvessző lehet, az eredményt pedig = után írd.",
    divisionByZero: "Nullával nem lehet osztani.",
    noOperator: "Nincs mit kiszámolni, mert a sorban nincs műveleti jel.",
    severalBlanks: "Csak egy szám hiányozhat.",
    blankWithoutResult: "A hiányzó számhoz eredmény is kell, például: 3 + □ = 7.",
    noSingleAnswer: "Az üres helyre vagy egy szám sem illik, vagy mindegyik.",
    severalEquals: "A sorban több egyenlőségjel van. Minden feladatot külön sorba írj.",
    mixedUnits:
      "Ezek a mértékegységek nem illenek össze. Egyféle mennyiséget használj, és írd ki a hiányzó szám mértékegységét.",
    badPower: "A hatványhoz ismert alap és kis egész kitevő kell, a törtet pedig zárójelbe kell tenni.",
    badRemainder: "Maradék csak két egész szám osztásánál lehet.",
    clockTime: "Ez időpontnak látszik, azzal itt nem lehet számolni. Osztáshoz írj ÷ jelet.",
    unclearAnswer: "A lapon megadott válasz alapján nem lehet javítani. Adj meg egy számot, időpontot vagy szót.",
    notAsInstructed: "Ezt nem lehet úgy megválaszolni, ahogy a fölötte álló utasítás kéri.",
    longInstructions: "Az egy kérdés fölötti utasítások hosszabbak a megengedett 2000 karakternél.",
    dateCell: "Úgy tűnik, a táblázatkezelő dátummá alakított egy törtet. Formázd a cellát szövegként, és írd be újra.",
    unreadPart: "A sorban kép vagy más, nem szöveges elem van, ezt ▣ jelöli. Gépeld be, vagy töröld a ▣ jelet.",
    damagedText: "Néhány karakter nem illik a fájl kódolásához. Add meg a fájl nyelvét, vagy mentsd UTF-8 kódolással.",
    unclearKey:
      "A megoldókulcs nem ad választ minden kérdésre, és nem világos, melyekhez tartoznak ezek. Írd eléjük a kérdések számát és a rész címét.",
    noAnswerGiven: "A szöveges feladathoz meg kell adni a választ. Írd a végére, így: Válasz: 24.",
    strayAnswer: "Ez a válasz egyik fenti kérdéshez sem tartozik.",
  },

  command: {
    help: `Használat: deno task quiz -n N -m LO HI [-o K] [-c] [-b]   feladatok készítése
           deno task quiz --skill ID -n N                  kérdések egy készséghez
           deno task quiz skills                           a készségek listája
           deno task quiz solve FILE                       egy fájl feladatainak megoldása
           deno task quiz grade QUESTIONS ANSWERS          egy válaszfájl kijavítása

  -n N              a feladatok száma, 1–10000
  -m LO HI          a feladatokban szereplő számok köre, 0–1000
  -o K              legfeljebb ennyi művelet egy feladatban, 1–10 (alapérték: 1)
  -c                lehet × és ÷ is
  -b                lehetnek zárójelek
  --max-result MAX  minden lépés és az eredmény felső határa (alapérték: HI × HI, legalább 100)
  --fractions       lehetnek a számkörbe eső törtek és vegyes számok
  --level LEVEL     a --skill szintje, ahogy a skills felsorolja
  --seed SEED       azonos kezdőérték és beállítások mellett a feladatok is azonosak
  --out FILE        kiírás fájlba
  --no-answers      eredmények nélkül
  --decimals        a solve tizedes törtes kérdésre tizedes törttel felel
  --language CODE   solve és grade mellett a nem Unicode kódolású fájl nyelve
  --sheet NAME      solve és grade mellett a munkafüzet munkalapja
  --help            ez a súgó

A - fájlnév a szabványos bemenetet jelenti.`,
    usage: (form) => `Használat: deno task quiz ${form}`,
    unknownFlag: (found, known) => `Ismeretlen: „${found}”. A parancs ezeket fogadja el: ${known}`,
    required: (flag, accepts) => `${flag}: kötelező megadni. Értéke ${accepts}.`,
    missingValue: (flag, accepts) => `${flag}: hiányzik az érték, amely ${accepts}.`,
    badValue: (flag, accepts, found) => `${flag}: az érték ${accepts}, nem pedig „${found}”.`,
    wholeNumber: (least, most) => `egy egész szám ${least} és ${most} között`,
    range: (least, most) => `két egész szám ${least} és ${most} között, elöl a kisebb`,
    fileName: "egy fájl neve",
    skillId: "egy készség azonosítója, vagy több vesszővel elválasztva (lásd: deno task quiz skills)",
    levelNeedsSkill: "A --level csak a --skill mellett használható.",
    notWithSkill: (flag) => `${flag} nem használható a --skill mellett, mert az maga választja a számokat.`,
    fractionsNeedRoom: "--fractions: a számkör (-m) második száma legyen nagyobb az elsőnél.",
    oneStandardInput: "A két fájl közül csak az egyik lehet a szabványos bemenet (-).",
    encoding: (name) =>
      `megjegyzés: A fájlt így olvastuk: ${name}. Ha hibásak a betűk, add meg a nyelvét a --language kapcsolóval.`,
    whichSheet: (names) => `A munkafüzetben több munkalap van. Válassz egyet a --sheet kapcsolóval: ${names}`,
    noSuchSheet: (name, names) => `Nincs „${name}” nevű, nem üres munkalap. Ezek vannak: ${names}`,
    cannotRead: (cause) => `A fájl nem olvasható: ${cause}.`,
    cannotWrite: (cause) => `A fájl nem írható: ${cause}.`,
    notFound: "nincs ilyen fájl vagy mappa",
    isFolder: "ez egy mappa",
    notPermitted: "nincs hozzá jogosultság",
    note: (line, text) => `${line}. sor: megjegyzés: ${text}`,
    warning: (line, text) => `${line}. sor: figyelmeztetés: ${text}`,
    error: (line, text) => `${line}. sor: hiba: ${text}`,
    unanswered: (numbers) => `Megválaszolatlan, ezért hibásnak számít: ${numbers}`,
    strayAnswer: "Ez a válasz egyik feladathoz sem tartozik.",
  },
};
