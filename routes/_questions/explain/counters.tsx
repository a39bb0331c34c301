import type { VNode } from "preact";
import { Canvas, type Drawing, gridPath, localised, upTo } from "./canvas.tsx";

// Pictures of things to count. A second group differs in shape as well as in colour.

const FRAME = { cell: 28, columns: 5, rows: 2, gap: 16 };

export function Frames({ first, change, locale }: Drawing<"frames">): VNode {
  const { cell, columns, rows, gap } = FRAME;
  const count = Math.max(first, first + change);
  const frames = count > 10 ? 2 : 1;
  const leftOf = (frame: number): number => 2 + frame * (columns * cell + gap);
  const { pictures } = locale.words.explain;
  const label = change < 0 ? pictures.framesTaken(first, -change) : pictures.framesAdded(first, change);
  return (
    <Canvas label={label} width={leftOf(frames) - gap + 2} height={rows * cell + 4}>
      {upTo(frames).map((frame) => (
        <path key={frame} class="line" d={gridPath(leftOf(frame), 2, [columns, rows], [cell, cell])} />
      ))}
      {upTo(count).map((index) => {
        const x = leftOf(Math.floor(index / 10)) + (index % columns + 0.5) * cell;
        const y = 2 + (Math.floor(index / columns) % rows + 0.5) * cell;
        if (index >= first) {
          return <rect key={index} class="second" x={x - 9} y={y - 9} width="18" height="18" rx="3" />;
        }
        if (index < first + change) return <circle key={index} class="first" cx={x} cy={y} r="10" />;
        return (
          <g key={index}>
            <circle class="faint" cx={x} cy={y} r="10" />
            <path class="strike" d={`M${x - 7} ${y - 7}l14 14m0-14-14 14`} />
          </g>
        );
      })}
    </Canvas>
  );
}

const ARRAY = { room: 160, largestCell: 16, gap: 8, labelWidth: 134 };

/** `isBare` leaves out the products. */
export function ArrayOfRows(
  { columns, rows, spare = 0, dropped = 0, isBare, locale }: Drawing<"array"> & { isBare?: boolean },
): VNode {
  const { room, largestCell, gap, labelWidth } = ARRAY;
  const total = rows.reduce((sum, count) => sum + count, dropped);
  const cell = Math.min(largestCell, Math.floor(room / Math.max(columns, total)));
  const blocks = [
    ...rows.map((count) => ({ size: [columns, count], text: `${count} × ${columns} = ${count * columns}` })),
    ...spare > 0 ? [{ size: [spare, 1], text: `+ ${spare}` }] : [],
    ...dropped > 0 ? [{ size: [columns, dropped], text: "" }] : [],
  ];
  const topOf = (index: number): number =>
    blocks.slice(0, index).reduce((y, { size }) => y + size[1]! * cell + gap, gap / 2);
  const label = locale.words.explain.pictures.array(rows.join(" + ") || "0", columns, spare);
  return (
    <Canvas label={label} width={columns * cell + (isBare ? 0 : labelWidth)} height={topOf(blocks.length)}>
      {blocks.map(({ size: [across = 0, down = 0], text }, index) => (
        <g key={index} class={index === 0 ? "first" : text ? "second" : "faint"}>
          <rect x="0" y={topOf(index)} width={across * cell} height={down * cell} />
          <path class="cut" d={gridPath(0, topOf(index), [across, down], [cell, cell])} />
          <text class="start" x={columns * cell + gap} y={topOf(index) + down * cell / 2 + 5}>
            {!isBare && localised(text, locale.notation)}
          </text>
        </g>
      ))}
    </Canvas>
  );
}

const CUBE = { edge: 100, depth: 44 };

export function Cube({ side, locale }: Drawing<"cube">): VNode {
  const { edge, depth } = CUBE;
  const [cell, slant] = [edge / side, depth / edge];
  const faces = [
    ["first", `translate(0 ${depth})`],
    ["first shade", `matrix(1 0 ${slant} ${-slant} 0 ${depth})`],
    ["first shade", `matrix(${slant} ${-slant} 0 1 ${edge} ${depth})`],
  ];
  return (
    <Canvas label={locale.words.explain.pictures.cube(side)} width={edge + depth} height={edge + depth + 20}>
      {faces.map(([kind, transform]) => (
        <g key={transform} transform={transform}>
          <rect class={kind} width={edge} height={edge} />
          <path class="cut" d={gridPath(0, 0, [side, side], [cell, cell])} />
        </g>
      ))}
      <text x="-14" y={depth + edge / 2 + 5}>{side}</text>
      <text x={edge / 2} y={depth + edge + 17}>{side}</text>
      <text x={edge + depth / 2 + 14} y={edge + depth / 2 + 14}>{side}</text>
    </Canvas>
  );
}
