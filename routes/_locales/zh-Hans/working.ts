import type { Catalogue } from "../catalogues.ts";

export const working: Catalogue["working"] = {
  open: "列竖式计算",
  carry: "进位",
  exchange: "退位",
  result: "得数",
  carryOf: (row) => `第 ${row} 行的进位`,
  row: (row) => `第 ${row} 行`,
  cell: (row, column, fromLeft) => `${row}，${fromLeft ? "左" : "右"}起第 ${column} 格`,
};
