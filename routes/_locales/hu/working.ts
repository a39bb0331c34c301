import type { Catalogue } from "../catalogues.ts";

export const working: Catalogue["working"] = {
  open: "Számolás írásban",
  carry: "Maradék",
  exchange: "Átváltás",
  result: "Eredmény",
  carryOf: (row) => `${row}. sor maradéka`,
  row: (row) => `${row}. sor`,
  cell: (row, column, fromLeft) => `${row}, ${fromLeft ? "balról" : "jobbról"} a(z) ${column}. mező`,
};
