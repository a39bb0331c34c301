import {
  anglesOf,
  bearing,
  distance,
  type FigureOf,
  middle,
  sidesOf,
  walkRound,
} from "../../../../engines/maths/mod.ts";
import { around, type FigureView, Label, type Spot, through } from "../view.tsx";
import { closed, equalSideMarks, fit, type Fitted, rightAngleMarks, squareMark } from "./marks.tsx";

/** From the middle of a label such as "12 cm" to its end, and to its top. */
const LABEL_REACH = [27, 13] as const;

function fitted({ corners, cuts = [] }: FigureOf<"outline">): Fitted {
  return fit([...corners, ...cuts.flat()], [190, 140], [52, 24]);
}

/** Where a label clears a side, on its left as one goes along it, or with `inside` on its right. */
function beside(side: [Spot, Spot], inside: boolean): Spot {
  const [x, y] = middle(...side);
  const [across, down] = around([0, 0], 1, bearing(...side) + (inside ? 90 : -90));
  const clear = Math.abs(across) * LABEL_REACH[0] + Math.abs(down) * LABEL_REACH[1];
  return [x + across * clear, y + down * clear];
}

export const outline: FigureView<FigureOf<"outline">> = {
  size: (figure) => fitted(figure).size,
  Draw({ figure }) {
    const { family, corners, unit, height, cuts = [], areas = [] } = figure;
    const { place } = fitted(figure);
    const spots = corners.map(place);
    const [angles, sides] = [anglesOf(corners), sidesOf(spots)];
    const [top, foot] = height?.map(place) ?? [];
    // The height's label goes on the side that has more room.
    const side = foot && foot[0] > spots.reduce((sum, [x]) => sum + x, 0) / spots.length ? -1 : 1;
    return (
      <>
        <path class="tint" d={closed(spots)} />
        <path
          class="thin"
          d={family === "regular" ? equalSideMarks(corners, spots) + rightAngleMarks(spots) : rightAngleMarks(spots)}
        />
        {cuts.map((cut, index) => <path key={index} class="pointer fine dashed" d={through(...cut.map(place))} />)}
        {height && top && foot && (
          <>
            <path class="thin dashed" d={through(top, foot)} />
            <path class="thin" d={squareMark(foot, side > 0 ? 0 : -90, 9)} />
            <Label class={side > 0 ? "start" : "end"} at={[foot[0] + 4 * side, top[1] * 0.35 + foot[1] * 0.65]}>
              {distance(...height)} {unit}
            </Label>
          </>
        )}
        {walkRound(figure).map(({ label, way }, index) => {
          // A notch has room for one label only.
          const inside = way % 2 === 1 && Math.max(angles[index]!, angles[(index + 1) % angles.length]!) > 180;
          const look = label === "?" ? "noted big" : undefined;
          return label && <Label key={index} class={look} at={beside(sides[index]!, inside)}>{label}</Label>;
        })}
        {areas.map(([at, area], index) => <Label key={index} class="noted big" at={place(at)}>{area}</Label>)}
      </>
    );
  },
};
