import type { VNode } from "preact";
import type { Bar } from "../../../engines/maths/mod.ts";
import { Canvas, type Drawing, gridPath, upTo, WIDTH } from "./canvas.tsx";

// Pictures of parts of a whole.

const BAR = { left: 56, width: WIDTH - 58, height: 24, gap: 6 };
/** The room that a digit takes inside a part. */
const DIGIT_WIDTH = 8;

/** One row for each whole that a bar needs. Only the first has its label. */
function rowsOf(bar: Bar, colour: string): (Bar & { colour: string })[] {
  return upTo(Math.max(1, Math.ceil(bar.shaded / bar.parts))).map((whole) => ({
    ...bar,
    colour,
    label: whole === 0 ? bar.label : "",
    shaded: Math.min(bar.parts, bar.shaded - whole * bar.parts),
  }));
}

export function Bars({ bars, locale }: Drawing<"bars">): VNode {
  const { left, width, height, gap } = BAR;
  const { pictures } = locale.words.explain;
  // The third bar of a sum is its result.
  const rows = bars.flatMap((bar, index) => rowsOf(bar, index === 2 && bar !== bars[0] ? "second" : "first"));
  const label = bars.map(({ parts, shaded, each }) => pictures.bar(parts, shaded, each)).join(" ");
  return (
    <Canvas label={label} height={rows.length * (height + gap) + gap}>
      {rows.map(({ label, parts, shaded, each, colour }, row) => {
        const [y, part] = [gap + row * (height + gap), width / parts];
        const worth = each && part >= (each.length + 0.5) * DIGIT_WIDTH ? upTo(parts) : [];
        return (
          <g key={row}>
            <text x={left / 2 - 2} y={y + 17}>{label.replace("'", " ")}</text>
            <rect class={colour} x={left} y={y} width={(shaded * part).toFixed(1)} height={height} />
            <path class="line fine" d={gridPath(left, y, [parts, 1], [part, height])} />
            {shaded > 0 && <path class="cut fine" d={gridPath(left, y, [shaded, 1], [part, height])} />}
            {worth.map((index) => (
              <text
                key={index}
                class={index < shaded ? "small upon" : "small"}
                x={(left + (index + 0.5) * part).toFixed(1)}
                y={y + 16}
              >
                {each}
              </text>
            ))}
          </g>
        );
      })}
    </Canvas>
  );
}

const AREA = { left: 44, top: 28, side: 132 };

export function Area({ across, down, locale }: Drawing<"area">): VNode {
  const { left, top, side } = AREA;
  const [width, height] = [across, down].map(({ parts, shaded }) => Math.round(side * shaded / parts)) as [
    number,
    number,
  ];
  const label = locale.words.explain.pictures.area(across.parts * down.parts, across.shaded * down.shaded);
  return (
    <Canvas label={label} width={2 * left + side} height={top + side + 2}>
      <rect class="faint" x={left} y={top} width={width} height={side} />
      <rect class="first" x={left} y={top} width={width} height={height} />
      <path
        class="line fine"
        d={gridPath(left, top, [across.parts, down.parts], [side / across.parts, side / down.parts])}
      />
      <path
        class="cut fine"
        d={gridPath(left, top, [across.shaded, down.shaded], [side / across.parts, side / down.parts])}
      />
      <path class="arrow" d={`M${left} ${top - 6}h${width}M${left - 6} ${top}v${height}`} />
      <text x={left + width / 2} y={top - 13}>{across.label}</text>
      <text x={left - 29} y={top + height / 2 + 5}>{down.label}</text>
    </Canvas>
  );
}
