import { utils, write } from "@e965/xlsx";

/** The bytes of a workbook with these sheets of rows. A cell is its value, or `{ t, v, z }` to give it a format. */
export function workbookFile(bookType, sheets) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return new Uint8Array(write(book, { bookType, type: "array", compression: true, bookSST: true }));
}
