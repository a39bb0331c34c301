import { bearing, type Corner, type FigureOf, middle, regular, sidesOf } from "../../../../engines/maths/mod.ts";
import { upTo } from "../../explain/canvas.tsx";
import { around, type FigureView } from "../view.tsx";
import { closed, fit, type Fitted } from "./marks.tsx";

type Net = FigureOf<"net">;

/** A curve is drawn as so many straight pieces. */
const PIECES = 40;

function box(x: number, y: number, width: number, height: number): Corner[] {
  return [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
}

function curve(centre: Corner, radius: number, from: number, to: number): Corner[] {
  return upTo(PIECES + 1).map((piece) => around(centre, radius, from + (to - from) * piece / PIECES));
}

function facesOf({ form, sides, tall, joins: [upper, lower] }: Net): Corner[][] {
  if (form === "cone") {
    const slant = Math.hypot(tall, 0.5);
    return [[[0, 0], ...curve([0, 0], slant, 90 - 90 / slant, 90 + 90 / slant)], curve([slant + 0.5, 0], 0.5, 0, 360)];
  }
  if (form === "cylinder") {
    return [
      box(0, 0, Math.PI, tall),
      curve([0.6 + upper * 0.6, -0.5], 0.5, 0, 360),
      curve([0.6 + lower * 0.6, tall + 0.5], 0.5, 0, 360),
    ];
  }
  const base = regular(sides, 1);
  const inradius = base[0]![1];
  if (form === "pyramid") {
    const slant = Math.hypot(tall, inradius);
    return [base, ...sidesOf(base).map((side) => [...side, around(middle(...side), slant, bearing(...side) - 90)])];
  }
  // The walls lie in a row, with one base above it and one below.
  const widths = upTo(sides).map((wall) => form === "cuboid" ? [1.3, 0.7][wall % 2]! : 1);
  const leftOf = (wall: number): number => widths.slice(0, wall).reduce((sum, width) => sum + width, 0);
  const end = (wall: number, y: number, way: number): Corner[] =>
    form === "cuboid"
      ? box(leftOf(wall), y, widths[wall]!, way * widths[(wall + 1) % 2]!)
      : base.map(([across, down]) => [wall + 0.5 + across, y + way * (inradius - down)]);
  return [...widths.map((width, wall) => box(leftOf(wall), 0, width, tall)), end(upper, 0, -1), end(lower, tall, 1)];
}

const fitted = (figure: Net): Fitted => fit(facesOf(figure).flat(), [240, 170], [4, 4]);

export const net: FigureView<Net> = {
  size: (figure) => fitted(figure).size,
  Draw({ figure }) {
    const { place } = fitted(figure);
    return <>{facesOf(figure).map((face, index) => <path key={index} class="tint" d={closed(face.map(place))} />)}</>;
  },
};
