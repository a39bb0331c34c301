// The view of each figure that the engine lists.
import type { VNode } from "preact";
import { type Figure, type FigureOf, figureText } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import * as charts from "./charts/mod.ts";
import * as measures from "./measures/mod.ts";
import * as number from "./number/mod.ts";
import * as shape from "./shape/mod.ts";
import type { FigureView } from "./view.tsx";

export const FIGURE_VIEWS: { [Kind in Figure["kind"]]: FigureView<FigureOf<Kind>> } = {
  ...number.views,
  ...measures.views,
  ...shape.views,
  ...charts.views,
};

const UNITS_PER_EM = 16;
/** On paper the widest figures then stand two abreast. It goes with static/styles/quiz/options.css. */
const PAPER_SCALE = 0.85;

/** The room that it takes on paper. */
export function figureSizeEm(figure: Figure): number[] {
  return FIGURE_VIEWS[figure.kind].size(figure as never).map((size) => size / UNITS_PER_EM * PAPER_SCALE);
}

/** A picture, named by its text equivalent. It is sized in ems, so that it grows with the type on paper. */
export function DrawnFigure({ figure, locale }: { figure: Figure; locale: Locale }): VNode {
  const { size, Draw } = FIGURE_VIEWS[figure.kind] as FigureView<Figure>;
  const [width, height] = size(figure);
  const name = figureText(figure, locale.notation);
  return (
    <svg
      class="figure"
      viewBox={`0 0 ${width} ${height}`}
      width={`${width / UNITS_PER_EM}em`}
      role="img"
      aria-label={name}
    >
      <g>
        <Draw figure={figure} locale={locale} />
      </g>
    </svg>
  );
}
