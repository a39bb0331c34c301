import type { Catalogue } from "../catalogues.ts";

export const shooter: Catalogue["shooter"] = {
  name: "Lövöldözős",
  blurb: "Két játék: verd vissza a Támadókat, vagy küzdj meg a Nagy Háromszöggel a Tábortűzben.",
  choose: "Válassz csatát!",
  devices: "Mindkettő játszható billentyűzettel és egérrel, kontrollerrel vagy érintőképernyőn.",
  invadersBlurb: "Egyik hullám a másik után vonul a város felé. Bújj a fedezékek mögé, és ne hagyd, hogy leszálljanak!",
  bonfireBlurb: "Térj ki, dobj tűzgolyót, erősödj a tábortűznél, aztán szállj szembe a Nagy Háromszöggel!",
  play: "Játék",
  scores: "Ranglista",
  invadersBoard: "A legtöbb pont egy játékban, teljes sebességen.",
};

export const invaders: Catalogue["invaders"] = {
  title: "Támadók",
  tagline: "Ne hagyd, hogy leszálljanak!",
  credits: "Az 1978-as játéktermi lövöldözős játékok nyomán. A képek, a hangok és a zene a Recesshez készültek, " +
    "programkóddal. A hanghatásokat Frank Force ZzFX könyvtára szólaltatja meg.",
  controls: { left: "Balra", right: "Jobbra", fire: "Tűz" },
  score: "Pontszám",
  lives: "Élet",
  wave: "Hullám",
  waveBegins: "{wave}. hullám",
  waveCleared: "Visszaverted őket!",
  extraLife: "Plusz egy élet!",
  landed: "Leszálltak",
  move: "Mozgás",
  worth: "Ennyi pontot érnek a támadók",
  help: {
    keyboard: "{left} {right}: mozgás · {fire}: tűz · Esc: szünet",
    gamepad: "Bal kar: mozgás · {fire}: tűz · Start: szünet",
    touch: "Az egyik hüvelykujjadat csúsztatva mozogsz, a másikkal tartsd nyomva a Tűz gombot.",
  },
  otherDevices: "A Tűz gombot nyomva tartva folyamatosan lősz. Az ágyút az egérrel, a kontroller bal karjával " +
    "vagy a képen bárhol csúsztatott ujjaddal is mozgathatod.",
  finalScore: "{score} pont",
  waveReached: "Eddig jutottál: {wave}. hullám.",
};
