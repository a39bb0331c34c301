// Solids seen from a little above, with the edges at the back dashed.
import type { VNode } from "preact";
import { type Corner, type FigureOf, regular, sidesOf, turned } from "../../../../engines/maths/mod.ts";
import { Dot, type FigureView, type Spot, through, tidy } from "../view.tsx";
import { closed, fit } from "./marks.tsx";

type Solid = FigureOf<"solid">;

const SIZE = 160;
/** Seen from 25° above, depths and heights shrink by these. */
const [DEPTH, HEIGHT] = [0.42, 0.91];
/** By the sides of the base, a turn at which no edge hides another. */
const TURNS: Record<number, number> = { 3: 42, 4: 26, 5: 9, 6: 13 };

/** Each face as it is seen, with its corners clockwise if it faces the viewer. The bases come first. */
function facesOf({ form, sides, tall, tilt, mirrored }: Solid): Corner[][] {
  const flat = form === "cuboid"
    ? regular(4, 1).map(([x, y]): Corner => [x * 1.3, y * 0.7])
    : regular(sides, 4 / sides);
  const base = turned(flat, TURNS[sides]! * (mirrored ? -1 : 1));
  const at = (height: number): Corner[] => base.map(([x, y]) => [x, y * DEPTH - height * HEIGHT]);
  const [bottom, top] = [at(0), at(tall)];
  const walls = sidesOf(bottom).map(([from, to], side): Corner[] =>
    form === "pyramid" ? [from, to, [0, -tall * HEIGHT]] : [from, to, top[(side + 1) % sides]!, top[side]!]
  );
  return [bottom.toReversed(), ...form === "pyramid" ? [] : [top], ...walls].map((face) => turned(face, tilt));
}

function facesViewer(face: readonly Spot[]): boolean {
  return sidesOf(face).reduce((sum, [[x, y], [toX, toY]]) => sum + x * toY - toX * y, 0) > 0;
}

function Polyhedron({ figure }: { figure: Solid }): VNode {
  const seen = facesOf(figure);
  const { place, size } = fit(seen.flat(), [SIZE - 12, SIZE - 12], [0, 0]);
  const faces = seen.map((face) => face.map(place));
  const front = faces.filter(facesViewer);
  const shown = new Set(front.flatMap(sidesOf).map(String));
  // Two faces at the back go along their edge in opposite ways, so one way stands for it.
  const hidden = faces.flatMap(sidesOf)
    .filter(([from, to]) => `${from}` < `${to}` && !shown.has(`${[from, to]}`) && !shown.has(`${[to, from]}`));
  const vertices = [...new Map(faces.flat().map((spot) => [`${spot}`, spot])).values()];
  const bases = faces.slice(0, figure.form === "pyramid" ? 1 : 2);
  return (
    <g transform={`translate(${(SIZE - size[0]) / 2} ${(SIZE - size[1]) / 2})`}>
      {front.map((face, index) => <path key={index} class="tint" d={closed(face)} />)}
      {figure.worked === "bases" &&
        bases.map((face, index) => <path key={index} class="half-tone thin" d={closed(face)} />)}
      <path class="thin dashed" d={hidden.map((edge) => through(...edge)).join("")} />
      {figure.worked === "vertices" &&
        vertices.map((at, index) => <Dot key={index} class="solid thin" at={at} r={5} />)}
    </g>
  );
}

function Curved({ figure: { form, tall, tilt, worked } }: { figure: Solid }): VNode {
  const radius = form === "sphere" ? 64 * tall : Math.round(Math.min(52, 52 / tall));
  const [depth, half] = [tidy(radius * 0.32), form === "sphere" ? 0 : tidy(radius * tall)];
  const rim = (isBack: boolean): string => `M${-radius} ${half}A${radius} ${depth} 0 0 ${+isBack} ${radius} ${half}`;
  return (
    <g transform={`translate(${SIZE / 2} ${SIZE / 2})rotate(${tilt})`}>
      {form === "sphere" && <circle class="tint" r={tidy(radius)} />}
      {form === "sphere" && <path class="thin" d={rim(false)} />}
      {form === "cone" && <path class="tint" d={`${rim(false)}L0 ${-half - depth}Z`} />}
      {form === "cylinder" && <path class="tint" d={`${rim(false)}V${-half}H${-radius}Z`} />}
      {form === "cylinder" && <ellipse class="tint" cy={-half} rx={radius} ry={depth} />}
      {worked && form !== "sphere" &&
        (form === "cone" ? [half] : [half, -half]).map((y) => (
          <ellipse key={y} class="half-tone thin" cy={y} rx={radius} ry={depth} />
        ))}
      <path class="thin dashed" d={rim(true)} />
    </g>
  );
}

export const solid: FigureView<Solid> = {
  size: () => [SIZE, SIZE],
  Draw: ({ figure }) => figure.sides ? <Polyhedron figure={figure} /> : <Curved figure={figure} />,
};
