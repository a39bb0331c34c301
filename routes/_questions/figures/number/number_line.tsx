import { type FigureOf, localise } from "../../../../engines/maths/mod.ts";
import { upTo } from "../../explain/canvas.tsx";
import { type FigureView, Label, through, tidy } from "../view.tsx";

const LINE = { width: 280, margin: 22, y: 46 };

export const numberLine: FigureView<FigureOf<"numberLine">> = {
  size: () => [LINE.width, LINE.y + 30],
  Draw({ figure: { labels, arrow, hops }, locale: { notation } }) {
    const { width, margin, y } = LINE;
    const pitch = (width - 2 * margin) / (labels.length - 1);
    const xOf = (mark: number): number => tidy(margin + mark * pitch);
    const hop = `q${tidy(pitch / 2)} -18 ${pitch.toFixed(2)} 0`;
    return (
      <>
        <path class="stroke" d={through([4, y], [width - 4, y])} />
        {labels.map((label, mark) => (
          <>
            <line
              class={label ? "stroke" : "thin"}
              x1={xOf(mark)}
              x2={xOf(mark)}
              y1={y - (label ? 9 : 6)}
              y2={y + (label ? 9 : 6)}
            />
            {label && <Label at={[xOf(mark), y + 21]}>{localise(label, notation)}</Label>}
          </>
        ))}
        {hops
          ? (
            <>
              <path
                class="pointer"
                d={`M${xOf(hops.from)} ${y - 8}${upTo(arrow - hops.from).map(() => hop).join("")}`}
              />
              <Label class="noted" at={[xOf(arrow), 14]}>{localise(hops.to, notation)}</Label>
              <circle class="solid thin" cx={xOf(arrow)} cy={y} r="4" />
            </>
          )
          : <path class="solid thin" d={`M${xOf(arrow)} ${y - 10}l-8-13h5v-17h6v17h5z`} />}
      </>
    );
  },
};
