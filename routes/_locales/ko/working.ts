import type { Catalogue } from "../catalogues.ts";

export const working: Catalogue["working"] = {
  open: "세로셈으로 풀기",
  carry: "받아올림",
  exchange: "받아내림",
  result: "답",
  carryOf: (row) => `${row}째 줄의 받아올림`,
  row: (row) => `${row}째 줄`,
  cell: (row, column, fromLeft) => `${row}, ${fromLeft ? "왼쪽" : "오른쪽"}에서 ${column}번째 칸`,
};
