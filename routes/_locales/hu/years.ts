import type { Catalogue } from "../catalogues.ts";

export const years: Catalogue["years"] = {
  name: (age) => age >= 6 ? `${age - 5}. osztály` : age === 5 ? "Nagycsoport" : "Középső csoport",
  age: (age) => `${age} éves`,
};
