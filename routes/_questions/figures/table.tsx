// The view of each figure that the engine lists.
import type { VNode } from "preact";
import { describeFigure, type Figure, Question } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";

export interface FigureView<F> {
  /** In the units of its drawing. 16 of them are one em on paper. */
  size(figure: F): [width: number, height: number];
  /** What goes inside its `svg`. */
  Draw(props: { figure: F; locale: Locale }): VNode;
}

export const FIGURE_VIEWS: { [Kind in Figure["kind"]]: FigureView<Extract<Figure, { kind: Kind }>> } = {};

export function figureSize(figure: Figure): [width: number, height: number] {
  return FIGURE_VIEWS[figure.kind]!.size(figure as never);
}

/** The question's picture, if it has one, named by its text equivalent. */
export function QuestionFigure({ question, locale }: { question: Question; locale: Locale }): VNode | null {
  const { figure } = question;
  if (!figure) return null;
  const { Draw } = FIGURE_VIEWS[figure.kind] as FigureView<Figure>;
  const [width, height] = figureSize(figure);
  const name = describeFigure(question, locale.words.wording);
  return (
    <svg class="figure" viewBox={`0 0 ${width} ${height}`} width={width} role="img" aria-label={name}>
      <Draw figure={figure} locale={locale} />
    </svg>
  );
}
