// Fitting a shape to its picture, and the marks that geometry puts on it.
import type { VNode } from "preact";
import { anglesOf, bearing, type Corner, lengthsOf, middle, sidesOf } from "../../../../engines/maths/mod.ts";
import { arc, around, Label, sector, type Spot, through } from "../view.tsx";

export interface Fitted {
  size: [width: number, height: number];
  place(corner: Corner): Spot;
}

/** Enlarges some corners, alike both ways, until they fill `room`. The picture has `margin` on each side of them. */
export function fit(corners: readonly Corner[], room: Spot, margin: Spot): Fitted {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const scale = Math.min(room[0] / width, room[1] / height);
  return {
    size: [Math.round(width * scale + 2 * margin[0]), Math.round(height * scale + 2 * margin[1])],
    place: ([x, y]) => [margin[0] + (x - left) * scale, margin[1] + (y - top) * scale],
  };
}

export function closed(spots: readonly Spot[]): string {
  return `${through(...spots)}Z`;
}

/** The little square in a right angle whose first arm points to `from`. */
export function squareMark(at: Spot, from: number, side: number = 11): string {
  return through(around(at, side, from), around(at, side * Math.SQRT2, from + 45), around(at, side, from + 90));
}

export function rightAngleMarks(spots: readonly Spot[]): string {
  const angles = anglesOf(spots);
  return sidesOf(spots).map((side, index) => angles[index] === 90 ? squareMark(side[0], bearing(...side), 9) : "").join(
    "",
  );
}

/** Sides of one length have the same number of strokes across them. `spots` are where the corners are drawn. */
export function equalSideMarks(corners: readonly Corner[], spots: readonly Spot[]): string {
  const lengths = lengthsOf(corners);
  const repeated = [...new Set(lengths.filter((length, side) => lengths.indexOf(length) !== side))];
  return sidesOf(spots).flatMap((side, index) => {
    const [count, way] = [repeated.indexOf(lengths[index]!) + 1, bearing(...side)];
    return Array.from({ length: count }, (_, stroke) => {
      const at = around(middle(...side), 5 * (stroke - (count - 1) / 2), way);
      return through(around(at, 5, way - 90), around(at, 5, way + 90));
    });
  }).join("");
}

/** An arrow's head at `tip`, as two strokes. */
export function arrowHead(tip: Spot, way: number): string {
  return through(around(tip, 9, way + 150), tip, around(tip, 9, way - 150));
}

/** The arc of an angle, or the square of a right one, and its label. A narrow angle has its label further out. */
export function AngleMark({ at, from, size, label }: { at: Spot; from: number; size: number; label?: string }): VNode {
  const isAsked = label === "?";
  const radius = size > 120 ? 15 : 19;
  const labelled = Math.max(radius + 19, (isAsked ? 10 : 19) / Math.sin(Math.min(size, 180) * Math.PI / 360));
  return (
    <>
      {size === 90 && !isAsked
        ? <path class="thin" d={squareMark(at, from, 14)} />
        : isAsked
        ? <path class="half-tone thin" d={sector(at, radius + 3, from, from + size)} />
        : <path class="thin" d={arc(at, radius, from, from + size)} />}
      {label && (
        <Label class={isAsked ? "noted big" : undefined} at={around(at, labelled, from + size / 2)}>{label}</Label>
      )}
    </>
  );
}
