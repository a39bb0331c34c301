import type { Catalogue } from "../catalogues.ts";

export const match: Catalogue["match"] = {
  title: "Amőba egy baráttal",
  preview: "Meghívtak egy játékra. Nyisd meg a linket, és nyomd meg a Csatlakozás gombot.",
  howToInvite: "Küldd el ezt a linket a barátodnak, vagy olvastasd be vele a kódot. A jeled X.",
  link: "Meghívólink",
  qr: "A meghívó QR-kódja",
  waitingForFriend: "Várunk a barátodra",
  invited: (name: string): string => `${name} játszani hív. A jeled O lesz.`,
  join: "Csatlakozás",
  leave: "Kilépés",
  you: "Te",
  yourTurn: (side: string): string => `Te jössz. A jeled: ${side}.`,
  theirTurn: (name: string): string => `${name} következik.`,
  watching: (host: string, guest: string): string => `Mindkét hely foglalt. ${host} és ${guest} játékát nézed.`,
  rematch: "Visszavágó",
  swapSides: "A visszavágón jelet cseréltek.",
  previousWon: (name: string): string => `Az előző kört ${name} nyerte.`,
  previousDrawn: "Az előző kör döntetlen lett.",
  stale: "A tábla közben megváltozott, ezért a lépés nem történt meg. Most így áll a játék.",
  notSeated: "Ebben a meccsben csak a két játékos léphet.",
  notAllowed: "Ez a lépés nem lehetséges: nem te jössz, vagy a mező foglalt.",
  badLink: "Ez a meghívólink hiányos. Kérd meg a barátodat, hogy küldje el újra.",
  expired: (days: number): string =>
    `Ez a meccs lejárt. Egy meccs ${days} lépés nélküli nap után ér véget, vagy ha az egyik játékos törli az adatait.`,
  yours: "Meccsek barátokkal",
};
