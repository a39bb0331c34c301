import type { VNode } from "preact";
import type { WrittenLine } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { Canvas, type Drawing, gridPath, localised, upTo, WIDTH } from "./canvas.tsx";

// Pictures of digits set out on paper.

const CELL = { width: 24, height: 26 };

function textOf({ cells, sign }: WrittenLine, { notation }: Locale): string {
  return localised(`${sign ? `${sign} ` : ""}${cells.join("")}`, notation);
}

/** Lines set flush right in `columns` columns. */
function Lines({ lines, columns, locale }: { lines: WrittenLine[]; columns: number; locale: Locale }): VNode {
  const xOf = (column: number): number => (column + 0.5) * CELL.width;
  return (
    <>
      {lines.map(({ cells, role, sign, struck, ruleAbove }, row) => {
        const [start, y] = [columns - cells.length, (row + 1) * CELL.height - 6];
        return (
          <g key={row} class={`digits ${role}-line`}>
            {ruleAbove && <path class="line" d={`M${CELL.width / 4} ${row * CELL.height}H${columns * CELL.width}`} />}
            {sign && <text x={xOf(role === "working" ? start - 1 : 0)} y={y}>{sign}</text>}
            {cells.map((cell, index) => {
              const x = xOf(start + index);
              return cell && (
                <g key={index}>
                  <text x={x} y={y}>{parseInt(cell)}</text>
                  {cell.endsWith(".") && <text x={x + CELL.width / 2} y={y}>{localised(".", locale.notation)}</text>}
                  {struck?.[index] && <path class="strike" d={`M${x - 7} ${y + 1}l14-16`} />}
                </g>
              );
            })}
          </g>
        );
      })}
    </>
  );
}

export function Columns({ lines, locale }: Drawing<"columns">): VNode {
  const columns = Math.max(...lines.map(({ cells }) => cells.length)) + 1;
  const read = lines.filter(({ role }) => role !== "note").map((line) => textOf(line, locale));
  const label = locale.words.explain.pictures.columns(read.slice(0, -1).join("; "), read.at(-1)!);
  return (
    <Canvas label={label} width={columns * CELL.width} height={lines.length * CELL.height + 2}>
      <Lines lines={lines} columns={columns} locale={locale} />
    </Canvas>
  );
}

export function Division({ divisor, lines, locale }: Drawing<"division">): VNode {
  const [quotient, dividend] = lines as [WrittenLine, WrittenLine];
  const columns = dividend.cells.length + 1;
  const [left, right] = [divisor.length * CELL.width / 2, columns * CELL.width];
  const label = locale.words.explain.pictures.division(textOf(dividend, locale), divisor, textOf(quotient, locale));
  return (
    <Canvas label={label} width={left + right} height={lines.length * CELL.height + 2}>
      <g transform={`translate(${left})`}>
        <text class="digits end" x={CELL.width - 9} y={2 * CELL.height - 6}>{divisor}</text>
        <path class="line" d={`M${right} ${CELL.height}H${CELL.width - 6}q8 13 0 ${CELL.height - 2}`} />
        <Lines lines={lines} columns={columns} locale={locale} />
      </g>
    </Canvas>
  );
}

const CHART = { column: 44, row: 30 };
/** A longer heading has to be narrowed to fit its column. */
const HEADING_CHARACTERS = 5;

export function Places({ numbers, marked, locale }: Drawing<"places">): VNode {
  const { column, row } = CHART;
  const parts = numbers.map((number) => number.split(".") as [string, string?]);
  const wholes = Math.max(...parts.map(([whole]) => whole.length));
  const count = wholes + Math.max(...parts.map(([, decimals]) => decimals?.length ?? 0));
  const xOf = (index: number): number => 1 + (index + 0.5) * column;
  const written = (text: string): string => localised(text, locale.notation);
  const heading = (place: number): string => place < 0 ? `0.${"1".padStart(-place, "0")}` : "1".padEnd(place + 1, "0");
  const height = (numbers.length + 1) * row;
  return (
    <Canvas
      label={locale.words.explain.pictures.places(numbers.map(written).join("; "))}
      width={count * column + 2}
      height={height + 2}
    >
      {marked !== undefined && (
        <rect class="faint" x={1 + (wholes - 1 - marked) * column} y="1" width={column} height={height} />
      )}
      <path class="line fine" d={gridPath(1, 1, [count, numbers.length + 1], [column, row])} />
      {upTo(count).map((index) => {
        const text = written(heading(wholes - 1 - index));
        const squeezed = text.length > HEADING_CHARACTERS &&
          { textLength: column - 4, lengthAdjust: "spacingAndGlyphs" };
        return <text key={index} class="tiny" x={xOf(index)} y="20" {...squeezed}>{text}</text>;
      })}
      {parts.map(([whole, decimals = ""], line) => {
        const y = (line + 2) * row - 7;
        return (
          <g key={line} class={line > 0 && marked === undefined ? "digits answer-line" : "digits"}>
            {Array.from(
              whole + decimals,
              (digit, index) => <text key={index} x={xOf(wholes - whole.length + index)} y={y}>{digit}</text>,
            )}
            {decimals && <text class="point" x={xOf(wholes - 0.5)} y={y}>{written(".")}</text>}
          </g>
        );
      })}
    </Canvas>
  );
}

export function Order({ lines, locale }: Drawing<"order">): VNode {
  const written = lines.map((line) => line.map((part) => localised(part, locale.notation)));
  const label = locale.words.explain.pictures.order(written.map((line) => line.join("")).join(" = "));
  return (
    <Canvas label={label} height={lines.length * CELL.height + 6}>
      {written.map(([before, part, rest], row) => (
        <text key={row} class="digits" x={WIDTH / 2} y={(row + 1) * CELL.height - 4}>
          {row > 0 && "= "}
          {before}
          <tspan class="next">{part}</tspan>
          {rest}
        </text>
      ))}
    </Canvas>
  );
}
