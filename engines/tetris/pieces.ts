import { VISIBLE_ROWS } from "./tuning.ts";

export const Kind = { I: 1, J: 2, L: 3, O: 4, S: 5, T: 6, Z: 7 } as const;
export type Kind = typeof Kind[keyof typeof Kind];
export type KindName = keyof typeof Kind;

export const KINDS: readonly Kind[] = Object.values(Kind);

/** x runs rightwards and y upwards. */
export interface Point {
  x: number;
  y: number;
}

/** A piece on the field. Its point is the bottom left corner of the box that it turns in. */
export interface Piece extends Point {
  kind: Kind;
  /** Quarter turns clockwise from the way it spawned: 0 to 3. */
  rotation: number;
}

/** A piece's cells within its box, and the rows and columns of the box that they span. */
export interface Shape {
  cells: readonly Point[];
  bottom: number;
  top: number;
  left: number;
  right: number;
  /** Its rows from `bottom` up, as bits from `left` on. */
  masks: readonly number[];
}

const SPAWN_PICTURES: Record<KindName, string[]> = {
  I: ["....", "####", "....", "...."],
  J: ["#..", "###", "..."],
  L: ["..#", "###", "..."],
  O: ["##", "##"],
  S: [".##", "##.", "..."],
  T: [".#.", "###", "..."],
  Z: ["##.", ".##", "..."],
};

function fourTurnsOf(picture: string[]): Shape[] {
  const last = picture.length - 1;
  let cells = picture.flatMap((row, fromTop) =>
    [...row].flatMap((mark, x) => mark === "#" ? [{ x, y: last - fromTop }] : [])
  );
  const shapes: Shape[] = [];
  while (shapes.length < 4) {
    shapes.push(shapeFrom(cells));
    cells = cells.map(({ x, y }) => ({ x: y, y: last - x }));
  }
  return shapes;
}

function shapeFrom(cells: Point[]): Shape {
  const rows = cells.map(({ y }) => y), columns = cells.map(({ x }) => x);
  const bottom = Math.min(...rows), top = Math.max(...rows), left = Math.min(...columns);
  const masks = Array.from({ length: top - bottom + 1 }, () => 0);
  for (const { x, y } of cells) masks[y - bottom]! |= 1 << x - left;
  return { cells, bottom, top, left, right: Math.max(...columns), masks };
}

const SHAPES = Object.values(SPAWN_PICTURES).flatMap(fourTurnsOf);

export function shapeOf(kind: Kind, rotation: number): Shape {
  return SHAPES[(kind - 1) * 4 + rotation]!;
}

/** The cells of the field that a piece covers. */
export function cellsOf(piece: Piece): Point[] {
  return shapeOf(piece.kind, piece.rotation).cells.map(({ x, y }) => ({ x: piece.x + x, y: piece.y + y }));
}

export function lowestRowOf(piece: Piece): number {
  return piece.y + shapeOf(piece.kind, piece.rotation).bottom;
}

/** A new piece: flat side down, in the middle, just above the visible field. */
export function spawnPiece(kind: Kind): Piece {
  return { kind, rotation: 0, x: kind === Kind.O ? 4 : 3, y: VISIBLE_ROWS - shapeOf(kind, 0).bottom };
}
