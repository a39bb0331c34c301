import { clockText, handsOf } from "../../../../../engines/maths/mod.ts";
import { dateNames } from "../../../date_names.ts";
import type { time as english } from "../../../en/maths/measure/time.ts";

const { weekdays, months, words } = dateNames("hu");

const halfOf = (time: number): string =>
  time < 240 ? "éjjel" : time < 540 ? "reggel" : time < 720 ? "délelőtt" : time < 1080 ? "délután" : "este";
const lasting = (length: number): string =>
  [length >= 60 && `${Math.floor(length / 60)} óra`, length % 60 && `${length % 60} perc`].filter(Boolean).join(" ");
const EVENTS = { film: "A film", trip: "Az utazás", game: "A meccs", party: "A zsúr", concert: "A koncert" };
const NTH = ["az első", "a második", "a harmadik", "a negyedik"];

export const time: typeof english = {
  skills: {
    "read-clock": [
      "Mennyi az idő?",
      "Egész órák",
      "Fél órák",
      "Negyed és háromnegyed",
      "Öt perc pontossággal",
      "Percre pontosan, római számokkal is",
    ],
    "clock-24": [
      "A 24 órás időírás",
      "12 órásról 24 órásra",
      "24 órásról 12 órásra",
      "Számlapról",
      "Dél és éjfél körül",
    ],
    "time-elapsed": [
      "Időtartamok",
      "Egész és fél órák",
      "Egy órán belül",
      "Óraátlépéssel",
      "Mikor kezdődött?",
      "Egy óránál hosszabb, 24 órás írással",
    ],
    calendar: ["A naptár", "A hét napjai", "Dátumok keresése", "Napokkal, hetekkel később", "A következő hónap"],
  },
  sentences: {
    whatTime: () => "Hány óra van?",
    to24Hour: (time) => `Írd 24 órás alakban: ${halfOf(time)} ${clockText(time, "12-hour")}.`,
    to12Hour: (time) => `Írd 12 órás alakban: ${clockText(time, "24-hour")}. Ez ${halfOf(time)} □ : □`,
    faceTo24Hour: (time) => `Most ${halfOf(time)} van. Írd le az időt 24 órás alakban!`,
    endsWhen: (event, start, length, clock) =>
      `${EVENTS[event]} ${clockText(start, clock)}-kor kezdődik, és ${lasting(length)} hosszú. Mikor ér véget?`,
    startsWhen: (event, start, length, clock) =>
      `${EVENTS[event]} ${lasting(length)} hosszú, és ${
        clockText(start + length, clock)
      }-kor ér véget. Mikor kezdődik?`,
    lastsHowLong: (event, start, length, clock) =>
      `${EVENTS[event]} ${clockText(start, clock)}-kor kezdődik, és ${
        clockText(start + length, clock)
      }-kor ér véget. Meddig tart? □ percig`,
    ringedWeekday: () => "Milyen napra esik a bekarikázott dátum?",
    nthWeekday: (nth, weekday) => `Hányadikára esik ${NTH[nth - 1]} ${weekdays[weekday]}?`,
    countWeekdays: (weekday) => `Hány ${weekdays[weekday]} van ebben a hónapban?`,
    weeksLater: (weeks) => `Hányadika lesz ${weeks} héttel a bekarikázott nap után?`,
    daysBetween: () => "Hány nappal van később a második bekarikázott nap, mint az első?",
    nextMonthWeekday: (day) => `Milyen napra esik a következő hónap ${day}. napja?`,
  },
  words,
  figures: {
    clock(figure) {
      const hands = handsOf(figure);
      const short = figure.minutes === 0 ? `${hands.short}` : `${hands.short} és ${hands.next} között`;
      const long = hands.marks ? ` után ${hands.marks} kis beosztással` : "";
      return `Óra. A kismutató helye: ${short}. A nagymutató helye: ${hands.long}${long}.`;
    },
    calendar: ({ month, days, first, ringed }) =>
      `Naptár: ${months[month]}, ${days} napos. Elseje ${weekdays[first]}.${
        ringed.length ? ` Bekarikázva: ${ringed.join(", ")}.` : ""
      }`,
  },
  steps: {
    shortHand: (hour) => `A kismutató az órát mutatja. Az utolsó szám, amelyet elért: ${hour}.`,
    longHand: () => "A nagymutató a percet mutatja. Számolj ötösével felülről!",
    longHandUp: () => "A nagymutató felfelé áll, tehát egész óra van.",
    timeIs: (time) => `Az idő: ${time}.`,
    addTwelve: () => "Dél után tovább számoljuk az órákat, ezért adj hozzá 12-t!",
    takeTwelve: () => "Dél után újrakezdjük a számolást, ezért vegyél el 12-t!",
    midnightHour: () => "Az éjfél utáni óra a számlapon 12, a 24 órás írásban 00.",
    sameHour: () => "Éjjel 1-től 12:59-ig a két írásmód megegyezik.",
    minutesOn: (minutes, time) => `${minutes} perccel később: ${time}.`,
    minutesBack: (minutes, time) => `${minutes} perccel korábban: ${time}.`,
    upTheColumn: (weekday) => `Nézd meg a dátum oszlopának tetejét: ${weekdays[+weekday]}.`,
    downTheColumn: (weekday, dates) => `Haladj lefelé a ${weekdays[+weekday]} oszlopában: ${dates}.`,
    dateIs: (date) => `A keresett nap: ${date}.`,
    countIs: (count) => `Ez összesen ${count}.`,
    weekIsRow: () => "Egy hét 7 nap, vagyis egy sorral lejjebb lépünk.",
    nextMonthStarts: (weekday) => `A következő hónap az utolsó nap után kezdődik, ez ${weekdays[+weekday]}.`,
  },
  slips: {
    handsSwapped: ["Felcserélt mutatók", "Mintha felcserélted volna a mutatókat. Az órát a kismutató mutatja."],
    numberAsMinutes: ["A nagymutató száma percként", "A nagymutatónál minden szám öt percet ér."],
    nextHour: ["A következő óra", "A kismutató még nem érte el azt a számot."],
    minutesBackwards: ["Visszafelé számolt percek", "A perceket felülről, a mutatók járása szerint számold!"],
    otherHalfOfDay: [
      "Tizenkét óra eltérés",
      "Tizenkét óra az eltérés. Dél előtt vagy után van, és melyik írásmód kell?",
    ],
    tenForTwelve: ["Tizenkettő helyett tíz", "A két írásmód között 12 óra a különbség, nem 10."],
    hourOut: ["Egy óra eltérés", "A percek jók. Nézd meg, mi történik az órával!"],
    otherWayInTime: ["Rossz irányba számolt idő", "A kezdés a befejezés előtt van. Előre vagy vissza kell számolni?"],
    hundredMinutes: ["Százperces óra", "Egy óra 60 perc, ezért az időpontokat nem lehet úgy kivonni, mint a számokat."],
    weekOut: ["Egy hét eltérés", "Egy hét az eltérés. Indulj az oszlop legtetejéről!"],
    weeksAsDays: ["Hetek helyett napok", "Minden hét 7 nap."],
    countedFirstDay: ["Az első nap is beszámítva", "A bekarikázott nap után kezdd a számolást!"],
  },
};
