import type { Catalogue } from "../catalogues.ts";

export const working: Catalogue["working"] = {
  open: "用直式計算",
  carry: "進位",
  exchange: "退位",
  result: "答案",
  carryOf: (row) => `第 ${row} 列的進位`,
  row: (row) => `第 ${row} 列`,
  cell: (row, column, fromLeft) => `${row}，${fromLeft ? "左" : "右"}起第 ${column} 格`,
};
