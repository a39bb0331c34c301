/** A sum that is worked in columns on the screen. */
export const working = {
  open: "Work it out in columns",
  carry: "Carry",
  exchange: "Exchange",
  result: "Answer",
  carryOf: (row: number): string => `Carry for row ${row}`,
  row: (row: number): string => `Row ${row}`,
  cell: (row: string, column: number, fromLeft: boolean): string =>
    `${row}, box ${column} from the ${fromLeft ? "left" : "right"}`,
};
