import type { Catalogue } from "../catalogues.ts";

export const years: Catalogue["years"] = {
  name: (age) => age >= 12 ? `중${age - 11}` : age >= 6 ? `${age - 5}학년` : `${age}세반`,
  age: (age) => `만 ${age}세`,
};
