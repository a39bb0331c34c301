import { type Cell, GREY } from "../../../engines/tetris/field.ts";
import { Kind } from "../../../engines/tetris/pieces.ts";
import { lookOf } from "../../shared/drawing/look.ts";

export const COLOURS: Record<Cell, string> = {
  [Kind.I]: "#68c5db",
  [Kind.J]: "#186bd6",
  [Kind.L]: "#de651b",
  [Kind.O]: "#f6c643",
  [Kind.S]: "#4aba54",
  [Kind.T]: "#c57cea",
  [Kind.Z]: "#ed5056",
  [GREY]: "#667089",
};

/** Each kind has a mark of its own, for players who cannot tell the colours apart. They are paths in a 30 × 30 box. */
export const MARKS: Record<Cell, string> = {
  [Kind.I]: "M9.5 12h11M9.5 18h11",
  [Kind.J]: "M15 9.5v11M9.5 15h11",
  [Kind.L]: "M15 9l6 6-6 6-6-6z",
  [Kind.O]: "M10 15a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  [Kind.S]: "M10 20l10-10",
  [Kind.T]: "M15 9.5l5.5 10h-11z",
  [Kind.Z]: "M10.5 10.5l9 9M19.5 10.5l-9 9",
  [GREY]: "",
};
const SPRITE_UNITS = 30;

/** Draws one block with its top left corner at a point. */
export type DrawBlock = (cell: Cell, x: number, y: number, size: number) => void;

const sprites = new Map<number, ImageBitmap>();
let spriteScale = 0;

/** Blocks are painted once at the screen's own resolution and copied to whole pixels, which keeps them sharp. */
export function blockPainter(canvas: CanvasDrawImage, scale: number, player: number): DrawBlock {
  if (scale !== spriteScale) sprites.clear();
  spriteScale = scale;
  return (cell, x, y, size) => {
    const pixels = Math.max(1, Math.round(size * scale)), key = (2 * pixels + player) * (GREY + 1) + cell;
    if (!sprites.has(key)) sprites.set(key, paintSprite(cell, pixels, lookOf(player)));
    const side = pixels / scale;
    canvas.drawImage(sprites.get(key)!, Math.round(x * scale) / scale, Math.round(y * scale) / scale, side, side);
  };
}

function paintSprite(cell: Cell, pixels: number, look: HTMLImageElement | null): ImageBitmap {
  const sprite = new OffscreenCanvas(pixels, pixels);
  const canvas = sprite.getContext("2d")!;
  canvas.scale(pixels / SPRITE_UNITS, pixels / SPRITE_UNITS);
  const fill = (style: string | CanvasGradient, inset: number, radius: number): void => {
    canvas.beginPath();
    canvas.roundRect(inset, inset, SPRITE_UNITS - 2 * inset, SPRITE_UNITS - 2 * inset, radius);
    canvas.fillStyle = style;
    canvas.fill();
  };
  const light = (top: string, middle: string, bottom: string): CanvasGradient => {
    const gradient = canvas.createLinearGradient(10, 0, 20, SPRITE_UNITS);
    [top, middle, bottom].forEach((colour, index) => gradient.addColorStop(index / 2, colour));
    return gradient;
  };
  fill(COLOURS[cell]!, 0.6, 4.5);
  if (look) {
    canvas.globalCompositeOperation = "source-atop";
    canvas.drawImage(look, 0, 0, SPRITE_UNITS, SPRITE_UNITS);
  } else {
    // A rim lit from above, and a face within it.
    fill(light("#ffffff8c", "#ffffff10", "#00000066"), 0.6, 4.5);
    fill(COLOURS[cell]!, 3.2, 2.6);
    fill(light("#ffffff26", "#ffffff00", "#00000014"), 3.2, 2.6);
  }

  canvas.lineWidth = 2.4;
  canvas.lineCap = canvas.lineJoin = "round";
  canvas.strokeStyle = cell === Kind.J ? "#ffffff8c" : "#140a2870";
  canvas.stroke(new Path2D(MARKS[cell]));
  return sprite.transferToImageBitmap();
}
