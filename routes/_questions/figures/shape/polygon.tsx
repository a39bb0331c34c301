import {
  anglesOf,
  bearing,
  type Corner,
  type FigureOf,
  middle,
  parallelsOf,
  placeOn,
  reflected,
  sidesOf,
} from "../../../../engines/maths/mod.ts";
import { around, type FigureView, Label, type Spot, through, tidy } from "../view.tsx";
import { closed, equalSideMarks, fit, type Fitted, rightAngleMarks } from "./marks.tsx";

type Polygon = FigureOf<"polygon">;

const OVERHANG = 16;

function foldEnds(corners: readonly Corner[], place: number): [Corner, Corner] {
  return [placeOn(corners, place), placeOn(corners, place + corners.length)];
}

function imageOf({ corners, folds, worked }: Polygon): Corner[] {
  return worked === "image" ? corners.map((corner) => reflected(corner, ...foldEnds(corners, folds![0]!))) : [];
}

function fitted(figure: Polygon): Fitted {
  const margin = figure.folds || figure.worked ? OVERHANG + 6 : 6;
  return fit([...figure.corners, ...imageOf(figure)], figure.small ? [62, 62] : [170, 130], [margin, margin]);
}

/** The numbers of an explanation, each just outside its side or corner. */
function numbers({ corners, worked }: Polygon, spots: Spot[]): [Spot, number][] {
  const [sides, angles] = [sidesOf(spots), anglesOf(spots)];
  const beside = (side: number): Spot => around(middle(...sides[side]!), 13, bearing(...sides[side]!) - 90);
  if (worked === "sides") return sides.map((_, side) => [beside(side), side + 1]);
  if (worked === "corners") {
    return sides.map((side, index) => [around(side[0], -13, bearing(...side) + angles[index]! / 2), index + 1]);
  }
  if (worked !== "parallels") return [];
  return parallelsOf(corners).flatMap((pair, index) => pair.map((side): [Spot, number] => [beside(side), index + 1]));
}

export const polygon: FigureView<Polygon> = {
  size: (figure) => fitted(figure).size,
  Draw({ figure }) {
    const { corners, marked, folds = [], worked } = figure;
    const { place } = fitted(figure);
    const spots = corners.map(place);
    return (
      <>
        <path class="tint" d={closed(spots)} />
        {marked && <path class="thin" d={equalSideMarks(corners, spots) + rightAngleMarks(spots)} />}
        {worked === "image" && <path class="pointer dotted" d={closed(imageOf(figure).map(place))} />}
        {folds.map((fold) => {
          const [from, to] = foldEnds(spots, fold);
          const way = bearing(from, to);
          const line = through(around(from, -OVERHANG, way), around(to, OVERHANG, way));
          return <path key={fold} class="pointer fine dashed" d={line} />;
        })}
        {numbers(figure, spots).map(([at, number], index) => <Label key={index} class="noted" at={at}>{number}</Label>)}
      </>
    );
  },
};

const roomFor = ({ small }: FigureOf<"round">): number => small ? 74 : 142;

export const round: FigureView<FigureOf<"round">> = {
  size: (figure) => [roomFor(figure), roomFor(figure)],
  Draw({ figure }) {
    const [half, unit] = [roomFor(figure) / 2, roomFor(figure) / 22];
    const place = `translate(${half} ${half})rotate(${figure.turn})`;
    return <ellipse class="tint" rx={tidy(figure.width * unit)} ry={tidy(figure.height * unit)} transform={place} />;
  },
};
