import { FIELD } from "../../../../engines/shooter/invaders/tuning.ts";
import { fieldOrigin } from "../drawing/layout.ts";
import type { Scenery } from "../drawing/scenery/landscape.ts";

/** Speeds are in pixels a second. */
type Specks = { colour: string } & Record<"count" | "speedX" | "speedY" | "length" | "opacity", number>;

const wrap = (value: number, span: number): number => (value % span + span) % span;

/** Sand, snow or meteors that blow across the picture. Each is far dimmer and smaller than any bomb. */
export function specks({ colour, count, speedX, speedY, length, opacity }: Specks): Scenery["drawWeather"] {
  return (canvas, size, spots, clockMs) => {
    const { width } = size, origin = fieldOrigin(size);
    canvas.fillStyle = colour;
    canvas.globalAlpha = opacity;
    spots.slice(0, count).forEach(({ across, y }, index) => {
      const seconds = clockMs / 1000 * (1 + index % 3 / 2), x = wrap(across * width + seconds * speedX, width);
      canvas.fillRect(x - origin.x, wrap(y * 1.5 + seconds * speedY, FIELD.groundY), length, 1);
    });
  };
}
