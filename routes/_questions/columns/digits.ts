/** The number in a row of one-digit boxes, given from left to right. A gap stays in it, so that it cannot become right. */
export function joinDigits(cells: readonly string[]): string {
  return cells.map((cell) => cell.trim() || "_").join("").replace(/^_+|[_.,]+$/g, "");
}
