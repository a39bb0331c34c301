import { angleLabels, anglesOf, bearing, distance, type FigureOf, sidesOf } from "../../../../engines/maths/mod.ts";
import { upTo } from "../../explain/canvas.tsx";
import { arc, around, Dot, type FigureView, Label, sector, type Spot, through, tidy } from "../view.tsx";
import { AngleMark, arrowHead, closed, equalSideMarks, fit, type Fitted, squareMark } from "./marks.tsx";

const [SMALL, ALONE] = [92, 150];

export const angles: FigureView<FigureOf<"angles">> = {
  size: ({ angles, small }) => small ? [angles.length * SMALL, SMALL] : [ALONE, ALONE],
  Draw: ({ figure: { angles, small, worked } }) => (
    <>
      {angles.map(({ from, size, arm }, index) => {
        const room = small ? SMALL : ALONE;
        const radius = room / 7;
        // It is as large as its arms' length asks and its room allows, and stands in the middle of that room.
        const reach = [
          [0, 0],
          around([0, 0], 1, from),
          around([0, 0], 1, from + size),
          around([0, 0], 0.5, from + size / 2),
        ] as const;
        const side = room * Math.min(arm / 10, 0.9);
        const { place, size: [width, height] } = fit(reach, [side, side], [0, 0]);
        const [x, y] = place([0, 0]);
        const at: Spot = [x + index * room + (room - width) / 2, y + (room - height) / 2];
        const length = distance(place([0, 0]), place([1, 0]));
        return (
          <g key={index}>
            {size === 90
              ? <path class="half-tone thin" d={`${squareMark(at, from, 16)}L${through(at).slice(1)}Z`} />
              : <path class="half-tone thin" d={sector(at, tidy(radius), from, from + size)} />}
            <path class="stroke thick" d={through(around(at, length, from), at, around(at, length, from + size))} />
            {worked && size !== 90 && (
              <path
                class="pointer fine dashed"
                d={through(at, around(at, length * 0.8, from + (size > 180 ? 180 : 90)))}
              />
            )}
          </g>
        );
      })}
    </>
  ),
};

export const turn: FigureView<FigureOf<"turn">> = {
  size: () => [ALONE, ALONE],
  Draw({ figure: { from, quarters, worked } }) {
    const at: Spot = [ALONE / 2, ALONE / 2];
    const [start, end, sense] = [from * 90, (from + quarters) * 90, Math.sign(quarters)];
    const arrow = (way: number): string => through(at, around(at, 70, way)) + arrowHead(around(at, 70, way), way);
    // The arc stops short of both arrows, so that a whole turn has two ends.
    const [first, last] = [start + 8 * sense, end - 8 * sense];
    return (
      <>
        <path class="ruled" d={`M0 ${at[1]}H${ALONE}M${at[0]} 0V${ALONE}`} />
        <path class="stroke dashed" d={arrow(start)} />
        <path class="stroke thick" d={arrow(end)} />
        <path class="pointer" d={arc(at, 34, Math.min(first, last), Math.max(first, last))} />
        <path class="pointer" d={arrowHead(around(at, 34, last), last + 82 * sense)} />
        <Dot at={at} r={4} />
        {worked &&
          upTo(Math.abs(quarters)).map((quarter) => (
            <Label key={quarter} class="noted" at={around(at, 54, start + sense * (quarter * 90 + 45))}>
              {quarter + 1}
            </Label>
          ))}
      </>
    );
  },
};

const ARM = 100;

function armsOf({ from, sizes }: FigureOf<"fan">): number[] {
  return sizes.reduce((arms, size) => [...arms, arms.at(-1)! + size], [from]);
}

/** A wide angle's label may lie beyond every arm, so the middle of each angle is fitted too. */
function fittedFan(figure: FigureOf<"fan">): Fitted {
  const arms = armsOf(figure);
  const middles = figure.sizes.map((size, index) => around([0, 0], 0.55, arms[index]! + size / 2));
  return fit([[0, 0], ...arms.map((arm) => around([0, 0], 1, arm)), ...middles], [2.4 * ARM, 1.7 * ARM], [6, 6]);
}

export const fan: FigureView<FigureOf<"fan">> = {
  size: (figure) => fittedFan(figure).size,
  Draw({ figure }) {
    const [arms, { place }] = [armsOf(figure), fittedFan(figure)];
    const at = place([0, 0]);
    return (
      <>
        {angleLabels(figure.sizes, figure.labels).map((label, index) =>
          label && <AngleMark key={index} at={at} from={arms[index]!} size={figure.sizes[index]!} label={label} />
        )}
        <path class="stroke" d={arms.map((arm) => through(at, place(around([0, 0], 1, arm)))).join("")} />
      </>
    );
  },
};

const fittedCorners = ({ corners }: FigureOf<"corners">): Fitted => fit(corners, [260, 180], [6, 6]);

export const corners: FigureView<FigureOf<"corners">> = {
  size: (figure) => fittedCorners(figure).size,
  Draw({ figure }) {
    const spots = figure.corners.map(fittedCorners(figure).place);
    const sizes = anglesOf(figure.corners);
    const labels = angleLabels(sizes, figure.labels);
    return (
      <>
        <path class="tint" d={closed(spots)} />
        {labels.includes(undefined) && <path class="thin" d={equalSideMarks(figure.corners, spots)} />}
        {sidesOf(spots).map((side, index) =>
          labels[index] && (
            <AngleMark key={index} at={side[0]} from={bearing(...side)} size={sizes[index]!} label={labels[index]} />
          )
        )}
      </>
    );
  },
};
