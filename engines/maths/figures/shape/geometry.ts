// A polygon is its corners, clockwise as they are drawn, where `y` grows downwards.
import * as v from "valibot";
import { cosine, direction, sine } from "./trigonometry.ts";

export const Corner = v.pipe(v.tuple([v.number(), v.number()]), v.readonly());
export type Corner = v.InferOutput<typeof Corner>;

/** Lengths that differ by less are equal: corners are stored to three places. */
const TOLERANCE = 0.01;

export function corner(x: number, y: number): Corner {
  // Adding 0 turns −0 into 0, which is what it would be once stored.
  return [Math.round(x * 1000) / 1000 + 0, Math.round(y * 1000) / 1000 + 0];
}

/** Each side as its two ends. The first goes from the first corner to the second. */
export function sidesOf(corners: readonly Corner[]): [Corner, Corner][] {
  return corners.map((from, index) => [from, corners[(index + 1) % corners.length]!]);
}

export function distance([x, y]: Corner, [otherX, otherY]: Corner): number {
  return Math.sqrt((otherX - x) * (otherX - x) + (otherY - y) * (otherY - y));
}

/** In degrees clockwise from straight up. */
export function bearing([x, y]: Corner, [toX, toY]: Corner): number {
  return direction(toX - x, y - toY);
}

export function middle([x, y]: Corner, [otherX, otherY]: Corner): Corner {
  return [(x + otherX) / 2, (y + otherY) / 2];
}

/** To one decimal place. */
export function lengthsOf(corners: readonly Corner[]): number[] {
  return sidesOf(corners).map((side) => Math.round(distance(...side) * 10) / 10);
}

/** The angle inside each corner, in whole degrees. */
export function anglesOf(corners: readonly Corner[]): number[] {
  return sidesOf(corners).map(([at, next], index) =>
    Math.round(bearing(at, corners.at(index - 1)!) - bearing(at, next) + 360) % 360
  );
}

export function turned(corners: readonly Corner[], degrees: number): Corner[] {
  const [cos, sin] = [cosine(degrees), sine(degrees)];
  return corners.map(([x, y]) => corner(x * cos - y * sin, x * sin + y * cos));
}

/** It stands on a side, and its middle is at 0, 0. */
export function regular(sides: number, side: number): Corner[] {
  const radius = side / 2 / sine(180 / sides);
  return Array.from({ length: sides }, (_, index) => {
    const angle = 180 * (2 * index - 1) / sides;
    return corner(-radius * sine(angle), radius * cosine(angle));
  });
}

/** The places round a polygon where a line may meet it: 0 is its first corner, 1 the middle of its first side, and so on. */
export function placeOn(corners: readonly Corner[], place: number): Corner {
  return middle(corners[Math.floor(place / 2)]!, corners[Math.ceil(place / 2) % corners.length]!);
}

export function reflected([x, y]: Corner, [fromX, fromY]: Corner, [toX, toY]: Corner): Corner {
  const [across, down] = [toX - fromX, toY - fromY];
  const share = ((x - fromX) * across + (y - fromY) * down) / (across * across + down * down);
  return [2 * (fromX + share * across) - x, 2 * (fromY + share * down) - y];
}

/** How far the worst corner lands from its partner, when a polygon is folded between a place and the one opposite. */
export function foldError(corners: readonly Corner[], place: number): number {
  const count = corners.length;
  const [from, to] = [placeOn(corners, place), placeOn(corners, place + count)];
  return Math.max(
    ...corners.map((each, index) => distance(reflected(each, from, to), corners[(place - index + count) % count]!)),
  );
}

/** Each line of symmetry, as the first place where it meets the polygon. */
export function foldsOf(corners: readonly Corner[]): number[] {
  return [...corners.keys()].filter((place) => foldError(corners, place) < TOLERANCE);
}

/** The pairs of sides that are parallel. */
export function parallelsOf(corners: readonly Corner[]): [number, number][] {
  const slopes = sidesOf(corners).map((side) => bearing(...side));
  return slopes.flatMap((slope, side) =>
    [...slopes.keys()].filter((other) => other > side && Math.abs(sine(slopes[other]! - slope)) < TOLERANCE)
      .map((other): [number, number] => [side, other])
  );
}
