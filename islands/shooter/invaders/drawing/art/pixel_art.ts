export type Brush = OffscreenCanvasRenderingContext2D;

/** A picture with one pixel for each of the game's units. It is painted when first drawn, so the server can import it. */
export interface PixelArt {
  width: number;
  height: number;
  paint(brush: Brush): void;
  /** The picture in device pixels, cached until the scale changes. */
  enlarged?: { scale: number; image: ImageBitmap };
}

/** A picture from rows of letters. A letter that the palette lacks is clear. */
export function fromLetters(rows: readonly string[], palette: Readonly<Record<string, string>>): PixelArt {
  return {
    width: rows[0]!.length,
    height: rows.length,
    paint(brush) {
      rows.forEach((row, y) =>
        [...row].forEach((letter, x) => {
          const colour = palette[letter];
          if (colour) box(brush, colour, x, y, 1, 1);
        })
      );
    },
  };
}

/** Fills a rectangle on whole pixels. */
export function box(brush: Brush, colour: string, x: number, y: number, width: number, height: number): void {
  brush.fillStyle = colour;
  brush.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
}

export function paintDisc(brush: Brush, colour: string, x: number, y: number, radius: number, height = radius): void {
  for (let row = -height; row < height; row++) {
    const half = Math.round(radius * Math.sqrt(1 - ((row + 0.5) / height) ** 2));
    box(brush, colour, x - half, y + row, half * 2, 1);
  }
}

/** Draws a picture by its top left corner, on whole device pixels. `scale` is device pixels for each unit. */
export function drawArt(canvas: CanvasRenderingContext2D, art: PixelArt, x: number, y: number, scale: number): void {
  if (art.enlarged?.scale !== scale) art.enlarged = { scale, image: enlarge(art, scale) };
  const { image } = art.enlarged;
  const left = Math.round(x * scale), top = Math.round(y * scale);
  canvas.drawImage(image, left / scale, top / scale, image.width / scale, image.height / scale);
}

/** Goes up to a whole multiple and then smoothly down, which keeps pixels both sharp and even at a scale such as 2.4. */
function enlarge(art: PixelArt, scale: number): ImageBitmap {
  const source = new OffscreenCanvas(art.width, art.height);
  art.paint(source.getContext("2d")!);
  const blocks = resize(source, Math.ceil(scale), false);
  return resize(blocks, scale / Math.ceil(scale), true).transferToImageBitmap();
}

function resize(image: OffscreenCanvas, factor: number, smooth: boolean): OffscreenCanvas {
  const resized = new OffscreenCanvas(Math.ceil(image.width * factor), Math.ceil(image.height * factor));
  const brush = resized.getContext("2d")!;
  brush.imageSmoothingEnabled = smooth;
  brush.drawImage(image, 0, 0, resized.width, resized.height);
  return resized;
}
