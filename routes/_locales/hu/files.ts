import type { files as english } from "../en/files.ts";

export const files: typeof english = {
  refusals: {
    tooLarge: (megabytes) => `A fájl nagyobb a megengedett ${megabytes} MB-nál. Bontsd kisebb fájlokra.`,
    unpacksTooLarge: (megabytes) =>
      `Kicsomagolva ez a fájl nagyobb a megengedett ${megabytes} MB-nál. Másold a szükséges részt egy újba.`,
    tooManyCells: "Ebben a munkafüzetben több mint 50 000 kitöltött cella van. Másold a szükségeseket egy újba.",
    unknownFormat:
      "Ez nem szövegfájl, Word-fájl (.docx) vagy munkafüzet (.xlsx, .xls, .ods). Mentsd ezek egyikeként, vagy másold be a szövegét.",
    damaged: "Ez a fájl sérült vagy csonka. Mentsd el újra, vagy másold be a szövegét.",
    locked: "Ezt a fájlt jelszó védi. Ments egy jelszó nélküli másolatot, vagy másold be a szövegét.",
  },
  encoding: (name) =>
    `A fájl nem adja meg a kódolását, ezért így olvastuk: ${name}. Ha hibásak a betűk, válaszd ki a fájl nyelvét, majd újra a fájlt.`,
  language: "A fájl nyelve",
  anyLanguage: "Nem tudom",
  whichSheet: "Ebben a munkafüzetben több munkalap van. Melyiket olvassuk be?",
  margins: (text) => `Az élőfej és az élőláb kimaradt. Ha a tanulóknak kell belőle valami, írd be a szövegbe: ${text}`,
};
