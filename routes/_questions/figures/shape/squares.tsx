import { bearing, type FigureOf, HALF_SQUARES, isShaded, middle, sidesOf } from "../../../../engines/maths/mod.ts";
import { gridPath } from "../../explain/canvas.tsx";
import { around, type FigureView, Label, type Spot, through } from "../view.tsx";
import { closed } from "./marks.tsx";

const [SIDE, MARGIN] = [26, 7];

interface Square {
  sign: string;
  centre: Spot;
  /** Of what is shaded in it, clockwise. */
  corners: Spot[];
}

function squaresOf(rows: readonly string[]): Square[] {
  return rows.flatMap((signs, row) =>
    [...signs].map((sign, column) => {
      const [x, y] = [MARGIN + column * SIDE, MARGIN + row * SIDE];
      const all: Spot[] = [[x, y], [x + SIDE, y], [x + SIDE, y + SIDE], [x, y + SIDE]];
      const half = HALF_SQUARES.indexOf(sign);
      const corners = half >= 0 ? all.toSpliced((half + 2) % 4, 1) : isShaded(sign) ? all : [];
      return { sign, corners, centre: middle(all[0]!, all[2]!) };
    })
  );
}

/** The sides that no two shaded parts share. */
function boundary(shaded: Square[]): [Spot, Spot][] {
  const sides = shaded.flatMap(({ corners }) => sidesOf(corners));
  const known = new Set(sides.map(String));
  return sides.filter(([from, to]) => !known.has(`${[to, from]}`));
}

/** Numbers the edges in turn, once round. */
function edgeNumbers(edges: [Spot, Spot][]): [Spot, string][] {
  const byStart = new Map(edges.map((edge) => [`${edge[0]}`, edge]));
  let edge = edges[0]!;
  return edges.map((_, index) => {
    const at = around(middle(...edge), 7, bearing(...edge) - 90);
    edge = byStart.get(`${edge[1]}`)!;
    return [at, `${index + 1}`];
  });
}

function squareNumbers(shaded: Square[]): [Spot, string][] {
  let count = 0;
  return shaded.map(({ sign, centre, corners }) =>
    corners.length === 4 ? [centre, `${++count}`] : [around(centre, 7, 90 * HALF_SQUARES.indexOf(sign) - 45), "½"]
  );
}

export const squares: FigureView<FigureOf<"squares">> = {
  size: ({ rows }) => [rows[0]!.length * SIDE + 2 * MARGIN, rows.length * SIDE + 2 * MARGIN],
  Draw({ figure }) {
    const { rows, mirror, worked } = figure;
    const [width, height] = squares.size(figure);
    const all = squaresOf(rows);
    const shaded = all.filter(({ corners }) => corners.length > 0);
    const edges = boundary(shaded);
    const numbers = worked === "edges" ? edgeNumbers(edges) : worked ? squareNumbers(shaded) : [];
    return (
      <>
        <path class="ruled" d={gridPath(MARGIN, MARGIN, [rows[0]!.length, rows.length], [SIDE, SIDE])} />
        <path class="half-tone thin" d={shaded.map(({ corners }) => closed(corners)).join("")} />
        <path class="stroke" d={edges.map((edge) => through(...edge)).join("")} />
        {mirror && (
          <path
            class="pointer dashed"
            d={mirror === "vertical" ? `M${width / 2} 0V${height}` : `M0 ${height / 2}H${width}`}
          />
        )}
        {all.map(({ sign, centre }, index) => /[\w★]/.test(sign) && <Label key={index} at={centre}>{sign}</Label>)}
        {numbers.map(([at, text], index) => <Label key={index} class="little" at={at}>{text}</Label>)}
      </>
    );
  },
};
