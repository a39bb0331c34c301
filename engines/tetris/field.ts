import { kicksFor, type Turn } from "./kicks.ts";
import { type Piece, shapeOf } from "./pieces.ts";
import { COLUMNS, TOTAL_ROWS } from "./tuning.ts";

/** A cell is empty, the `Kind` of the piece that filled it, or a grey block from a diagram. */
export type Cell = number;
export const EMPTY = 0;
export const GREY = 8;

/** Rows from the floor up, as many as the stack is tall: an empty field has none. */
export type Field = Cell[][];

export interface ClearedRow {
  y: number;
  cells: Cell[];
}

/** Walls, floor and ceiling count as filled. */
export function isFilled(field: Field, x: number, y: number): boolean {
  if (x < 0 || x >= COLUMNS || y < 0 || y >= TOTAL_ROWS) return true;
  return y < field.length && field[y]![x] !== EMPTY;
}

/** Whether the piece would fit after moving by an offset, and in another rotation if one is given. */
export function fits(field: Field, piece: Piece, right: number, up: number, rotation = piece.rotation): boolean {
  const { cells } = shapeOf(piece.kind, rotation);
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index]!;
    if (isFilled(field, piece.x + right + cell.x, piece.y + up + cell.y)) return false;
  }
  return true;
}

export function isLanded(field: Field, piece: Piece): boolean {
  return rowsAboveStack(field, piece) <= 0 && !fits(field, piece, 0, -1);
}

/** How many rows the piece can fall. */
export function dropDistance(field: Field, piece: Piece): number {
  let rows = Math.max(0, rowsAboveStack(field, piece));
  while (fits(field, piece, 0, -rows - 1)) rows++;
  return rows;
}

function rowsAboveStack(field: Field, piece: Piece): number {
  return piece.y + shapeOf(piece.kind, piece.rotation).bottom - field.length;
}

/** Turns the piece in place. Returns which of its kicks fitted, counting from 0, or -1 if none did. */
export function turnPiece(field: Field, piece: Piece, turn: Turn): number {
  const rotation = (piece.rotation + turn) % 4;
  const kicks = kicksFor(piece.kind, piece.rotation, turn);
  for (let index = 0; index < kicks.length; index++) {
    const right = kicks[index]![0], up = kicks[index]![1];
    if (!fits(field, piece, right, up, rotation)) continue;
    piece.rotation = rotation;
    piece.x += right;
    piece.y += up;
    return index;
  }
  return -1;
}

/** Adds the piece to the stack, and takes out and returns the rows that it completes, lowest first. */
export function placePiece(field: Field, piece: Piece): ClearedRow[] {
  const { cells, bottom, top } = shapeOf(piece.kind, piece.rotation);
  while (field.length <= piece.y + top) field.push(EMPTY_ROW.slice());
  for (const { x, y } of cells) field[piece.y + y]![piece.x + x] = piece.kind;

  const cleared: ClearedRow[] = [];
  for (let y = piece.y + bottom; y <= piece.y + top; y++) {
    const index = y - cleared.length;
    if (!field[index]!.includes(EMPTY)) cleared.push({ y, cells: field.splice(index, 1)[0]! });
  }
  if (cleared.length > 0) trimField(field);
  return cleared;
}

const EMPTY_ROW: readonly Cell[] = Array.from({ length: COLUMNS }, () => EMPTY);

/** Takes the empty rows off the top, in place. */
export function trimField(field: Field): Field {
  while (field.at(-1)?.every((cell) => cell === EMPTY)) field.pop();
  return field;
}

export function copyField(field: Field): Field {
  return field.map((row) => row.slice());
}
