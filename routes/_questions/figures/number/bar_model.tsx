// Bars to one scale, with a bracket for their total: over a single bar, or beside several.
import { type BarPart, type FigureOf, localise } from "../../../../engines/maths/mod.ts";
import { type FigureView, Label, tidy } from "../view.tsx";

type Model = FigureOf<"barModel">;

const BAR = { room: 280, height: 28, gap: 6 };
const BRACKET = { above: 28, beside: 46 };
/** The room that a character of a label takes. */
const CHARACTER_WIDTH = 9;

const lengthOf = (parts: readonly BarPart[]): number => parts.reduce((sum, { size }) => sum + size, 0);
const topOf = ({ bars, total }: Model): number => total && bars.length === 1 ? BRACKET.above : 1;

/** In a single bar, a part that is too short for its label is drawn longer. Several bars have to line up. */
function widthsOf({ bars, total }: Model): number[][] {
  const room = BAR.room - 2 - (total && bars.length > 1 ? BRACKET.beside : 0);
  const scale = room / Math.max(...bars.map(lengthOf));
  if (bars.length > 1) return bars.map((parts) => parts.map(({ size }) => size * scale));
  const widths = bars[0]!.map(({ size, label }) => Math.max(size * scale, (label.length + 1) * CHARACTER_WIDTH));
  const length = widths.reduce((sum, width) => sum + width);
  return [widths.map((width) => width * room / length)];
}

export const barModel: FigureView<Model> = {
  size: (model) => [BAR.room, topOf(model) + model.bars.length * (BAR.height + BAR.gap) - BAR.gap + 1],
  Draw({ figure, locale: { notation } }) {
    const { room, height, gap } = BAR;
    const [{ bars, total }, top, widths] = [figure, topOf(figure), widthsOf(figure)];
    const [bottom, side] = [top + bars.length * (height + gap) - gap, room - BRACKET.beside + 4];
    const isSingle = bars.length === 1;
    return (
      <>
        {bars.map((parts, row) =>
          parts.map(({ label, isGap }, index) => {
            const x = widths[row]!.slice(0, index).reduce((sum, width) => sum + width, 1);
            const [y, width] = [top + row * (height + gap), widths[row]![index]!];
            const look = isGap ? "blank thin dashed" : label === "?" ? "warm thin" : "tint thin";
            return (
              <g key={index}>
                <rect class={look} x={tidy(x)} y={y} width={tidy(width)} height={height} />
                <Label
                  class={width < label.length * CHARACTER_WIDTH + 2 ? "little haloed" : undefined}
                  at={[x + width / 2, y + height / 2]}
                >
                  {localise(label, notation)}
                </Label>
              </g>
            );
          })
        )}
        {total && (
          <path class="thin" d={isSingle ? `M1 ${top - 4}v-5H${room - 1}v5` : `M${side} ${top}h5V${bottom}h-5`} />
        )}
        {total && (
          <Label class="noted" at={isSingle ? [room / 2, 8] : [side + 24, (top + bottom) / 2]}>
            {localise(total, notation)}
          </Label>
        )}
      </>
    );
  },
};
