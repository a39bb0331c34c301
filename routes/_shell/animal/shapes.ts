// The few shapes that every drawing is made of, as SVG text. Each has the dark outline unless it is inside `flat`.

export const INK = "#33283f";
export const WHITE = "#fffdf8";
export const PINK = "#ffa3b5";
export const RED = "#ef4b52";
export const ORANGE = "#ff9438";
export const GOLD = "#ffd23f";
export const GREEN = "#4cc471";
export const BLUE = "#3d9bf5";
export const SKY = "#a9e2ff";
export const PURPLE = "#9668ee";
export const BROWN = "#a9693c";
export const STEEL = "#c3cddd";
export const SLATE = "#4d5273";

export const shape = (d: string, fill: string): string => `<path d="${d}" fill="${fill}"/>`;

export const oval = (x: number, y: number, rx: number, ry: number, fill: string): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

export const dot = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const box = (x: number, y: number, width: number, height: number, radius: number, fill: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

export const line = (d: string, colour: string = INK, width: number = 2): string =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** A thick line with an outline, such as an arm. */
export const tube = (d: string, colour: string, width: number): string =>
  line(d, INK, width + 4) + line(d, colour, width);

export const flat = (...parts: string[]): string => `<g stroke="none">${parts.join("")}</g>`;

export const moved = (transform: string, ...parts: string[]): string =>
  `<g transform="${transform}">${parts.join("")}</g>`;

/** The parts, and their mirror image across x = 0. */
export const pair = (...parts: string[]): string => parts.join("") + moved("scale(-1 1)", ...parts);

/** The parts, repeated around the origin. */
export const around = (count: number, ...parts: string[]): string =>
  Array.from({ length: count }, (_, index) => moved(`rotate(${Math.round(360 * index / count)})`, ...parts)).join("");

export const star = (x: number, y: number, size: number, fill: string): string =>
  moved(
    `translate(${x} ${y}) scale(${size / 12})`,
    shape("M0-12 4-5 12-4 6 3 7 11 0 7-7 11-6 3-12-4-4-5Z", fill),
  );

export const blossom = (x: number, y: number, size: number, fill: string): string =>
  moved(`translate(${x} ${y}) scale(${size / 9})`, around(5, dot(0, -9, 7, fill)), dot(0, 0, 5, GOLD));

export function svg(viewBox: string, ...parts: string[]): string {
  const outline = `stroke="${INK}" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"`;
  // Firefox draws an image on a canvas only if it has a size.
  const [, , width, height] = viewBox.split(" "), size = `width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" ${size} ${outline}>${parts.join("")}</svg>`;
}
