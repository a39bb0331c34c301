import { EMPTY_BOARD, freeSquares, place } from "../../engines/boards/classic/board.ts";

/** Every position that a game can reach. */
export function allPositions() {
  const seen = new Set([EMPTY_BOARD]);
  for (const board of seen) for (const square of freeSquares(board)) seen.add(place(board, square));
  return seen;
}

/** The board that a page's HTML shows, such as "X...O....". */
export function boardIn(html) {
  return Array.from(
    html.matchAll(/aria-label="Row \d+, column \d+, (\w+)"/g),
    ([, mark]) => mark === "empty" ? "." : mark,
  ).join("");
}

/** Where the link with this id leads. */
export function linkIn(html, id) {
  return html.match(new RegExp(`<a id="${id}"[^>]* href="([^"]*)"`))?.[1].replaceAll("&amp;", "&");
}

/** A browser page's square, counted row by row from 0. */
export function square(page, index, content = "") {
  return page.getByRole("button", { name: `Row ${Math.floor(index / 3) + 1}, column ${index % 3 + 1}, ${content}` });
}

export async function expectBoard(page, marks) {
  for (const [index, mark] of [...marks].entries()) await square(page, index, mark === "." ? "empty" : mark).waitFor();
}

/** Starts a match between two visitors and gives its address. */
export async function startMatch(host, guest, board = "classic") {
  const { path } = await host.post("/tictactoe/match", { board });
  await guest.post(`${path}/join`);
  return path;
}

export const revisionIn = (html) => html.match(/name="revision" value="(\d+)"/)[1];

/** Plays a square as someone who has just looked at the board. With no square, presses Rematch. */
export async function moveInMatch(visitor, path, square) {
  const revision = revisionIn((await visitor.get(path)).text);
  return visitor.post(path, square === undefined ? { revision } : { revision, square });
}
