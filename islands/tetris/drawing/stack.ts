// Copying a picture costs about the same at any size, so a row that stands still is one picture and not ten blocks.
import { cellAt, EMPTY, type Field, GREY } from "../../../engines/tetris/field.ts";
import { COLUMNS } from "../../../engines/tetris/tuning.ts";
import { blockPainter, type DrawBlock } from "./blocks.ts";
import { CELL, leftOf, topOf, WELL } from "./layout.ts";
import type { Brush } from "./scene.ts";

const MAX_PICTURES = 64;

/** Keyed by the row's blocks and its player, so that a row keeps its picture when a clear moves it down. The newest is last. */
const pictures = new Map<number, ImageBitmap>();
let easel: { scale: number; canvas: OffscreenCanvas; pen: CanvasDrawImage } | undefined;

/** The lowest `greyRows` are drawn grey, as they are after a top-out. */
export function drawStack(
  { canvas, block }: Brush,
  field: Field,
  scale: number,
  greyRows: number,
  player: number,
): void {
  if (easel?.scale !== scale) setUpEasel(scale);
  const left = Math.round(WELL.x * scale) / scale;
  let painted = false;
  for (let y = 0; y < field.rows.length; y++) {
    const grey = y < greyRows, key = (2 * (grey ? 0 : field.kinds[y]!) + player) * 2 ** COLUMNS + field.rows[y]!;
    // A locked piece changes up to four rows. Painting one a frame keeps each frame short.
    if (!painted && !pictures.has(key)) {
      painted = true;
      drawRow(blockPainter(easel!.pen, scale, player), field, y, 0, grey);
      keep(key, easel!.canvas.transferToImageBitmap());
    }
    const picture = pictures.get(key), top = Math.round(topOf(y) * scale) / scale;
    if (picture) canvas.drawImage(picture, left, top, picture.width / scale, picture.height / scale);
    else drawRow(block, field, y, topOf(y), grey);
  }
}

function drawRow(block: DrawBlock, field: Field, y: number, top: number, grey: boolean): void {
  for (let x = 0; x < COLUMNS; x++) {
    const cell = cellAt(field, x, y);
    if (cell !== EMPTY) block(grey ? GREY : cell, leftOf(x), top, CELL);
  }
}

function keep(key: number, picture: ImageBitmap): void {
  if (pictures.size === MAX_PICTURES) pictures.delete(pictures.keys().next().value!);
  pictures.set(key, picture);
}

function setUpEasel(scale: number): void {
  pictures.clear();
  const canvas = new OffscreenCanvas(Math.ceil(WELL.width * scale) + 1, Math.ceil(CELL * scale));
  const pen = canvas.getContext("2d")!;
  // Shifted by whole pixels, so that each block lands on the pixels that it had as a part of the falling piece.
  pen.setTransform(scale, 0, 0, scale, -Math.round(WELL.x * scale), 0);
  easel = { scale, canvas, pen };
}
