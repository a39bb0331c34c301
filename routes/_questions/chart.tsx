import type { VNode } from "preact";

const [WIDTH, HEIGHT] = [320, 170];
const PLOT = { left: 46, right: 308, top: 12, bottom: 142 };
const DATES_Y = HEIGHT - 8;

interface Props {
  title: string;
  /** Oldest first. */
  points: { value: number; date: string }[];
  /** The value at the top of the scale, which starts at 0. */
  top: number;
  format(value: number): string;
  /** What the line shows, for those who cannot see it. */
  describe(first: string, last: string): string;
}

/** The least of 2, 4, 10, 20, 40… that holds every value, so that the middle line is a round number too. */
export function roundTop(values: number[]): number {
  const most = Math.max(...values);
  for (let scale = 1;; scale *= 10) {
    const top = [2, 4, 10].find((step) => step * scale >= most);
    if (top) return top * scale;
  }
}

/** A line over the attempts, which stand evenly apart however many days lie between them. */
export function Chart({ title, points, top, format, describe }: Props): VNode {
  const share = (index: number): number => points.length === 1 ? 0.5 : index / (points.length - 1);
  const x = (index: number): number => Math.round(PLOT.left + (PLOT.right - PLOT.left) * share(index));
  const y = (value: number): number => Math.round(PLOT.bottom - (PLOT.bottom - PLOT.top) * value / top);
  const line = points.map(({ value }, index) => `${x(index)},${y(value)}`).join(" ");
  const [first, last] = [points[0]!, points.at(-1)!];
  return (
    <figure class="panel chart">
      <figcaption>
        {title} <b>{format(last.value)}</b>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={describe(format(first.value), format(last.value))}>
        {[0, top / 2, top].map((value) => (
          <g key={value}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(value)} y2={y(value)} />
            <text x={PLOT.left - 8} y={y(value) + 4} text-anchor="end">{format(value)}</text>
          </g>
        ))}
        <polygon points={`${x(0)},${PLOT.bottom} ${line} ${x(points.length - 1)},${PLOT.bottom}`} />
        <polyline points={line} />
        {points.map(({ value, date }, index) => (
          <circle key={index} cx={x(index)} cy={y(value)} r="3.5">
            <title>{`${date}: ${format(value)}`}</title>
          </circle>
        ))}
        {first.date === last.date
          ? <text x={(PLOT.left + PLOT.right) / 2} y={DATES_Y} text-anchor="middle">{last.date}</text>
          : (
            <>
              <text x={PLOT.left} y={DATES_Y}>{first.date}</text>
              <text x={PLOT.right} y={DATES_Y} text-anchor="end">{last.date}</text>
            </>
          )}
      </svg>
    </figure>
  );
}
