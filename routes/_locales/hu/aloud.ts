import type { Catalogue } from "../catalogues.ts";

export const aloud: Catalogue["aloud"] = {
  button: "Felolvasás",
  signs: {
    "+": "meg",
    "−": "mínusz",
    "×": "szorozva",
    "÷": "osztva",
    "=": "egyenlő",
    "≈": "körülbelül",
    "<": "kisebb, mint",
    ">": "nagyobb, mint",
    "□": "mennyi",
    "○": "vagy",
    "²": "a négyzeten",
    "³": "a köbön",
    "(": "zárójel",
    ")": "zárójel bezárva",
  },
  negative: "mínusz",
  remainder: "maradék",
  fraction: (above, below) => `${above} per ${below}`,
  mixed: (whole, part) => `${whole} egész ${part}`,
};
