import type { FigureOf } from "../../../../engines/maths/mod.ts";
import { upTo } from "../../explain/canvas.tsx";
import { arc, around, Dot, type FigureView, sector, type Spot, through } from "../view.tsx";

const RADIUS = 140;
const CENTRE: Spot = [150, 152];

/** A place by its reading on the outer scale. */
const at = (distance: number, reading: number): Spot => around(CENTRE, distance, reading - 90);

export const protractor: FigureView<FigureOf<"protractor">> = {
  size: () => [300, 168],
  Draw({ figure: { arms: [first, second], worked } }) {
    const marks = (every: number, from: number, to: number): string =>
      upTo(180 / every + 1).map((mark) => through(at(from, mark * every), at(to, mark * every))).join("");
    const readsInner = second === 180;
    const scale = (isInner: boolean): number[] => upTo(19).map((ten) => isInner ? 180 - ten * 10 : ten * 10);
    return (
      <>
        <path class="blank thin" d={`${arc(CENTRE, RADIUS, -90, 90)}v14H${CENTRE[0] - RADIUS}Z`} />
        <path
          class="ruled"
          d={marks(1, RADIUS - 5, RADIUS) + marks(10, 36, RADIUS - 46) + arc(CENTRE, RADIUS - 29, -90, 90)}
        />
        <path class="thin" d={marks(5, RADIUS - 9, RADIUS) + marks(10, RADIUS - 13, RADIUS)} />
        <path class="half-tone thin" d={sector(CENTRE, 28, first - 90, second - 90)} />
        <path class="pointer fine" d={through(at(RADIUS + 10, first), CENTRE, at(RADIUS + 10, second))} />
        <Dot at={CENTRE} r={3} />
        {[false, true].map((isInner) => (
          <g key={isInner} class={worked && isInner === readsInner ? "tiny haloed noted" : "tiny haloed"}>
            {scale(isInner).map((number, ten) => (
              <text
                key={ten}
                x={CENTRE[0]}
                y={CENTRE[1] - RADIUS + (isInner ? 41 : 24)}
                transform={`rotate(${ten * 10 - 90} ${CENTRE.join(" ")})`}
              >
                {number}
              </text>
            ))}
          </g>
        ))}
      </>
    );
  },
};
