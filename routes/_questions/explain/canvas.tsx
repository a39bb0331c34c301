import type { ComponentChildren, VNode } from "preact";
import type { Notation, Picture } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";

/** Every picture is drawn this wide, in units that are about a pixel on a phone. */
export const WIDTH = 300;

export type Drawing<Kind extends Picture["kind"]> = Extract<Picture, { kind: Kind }> & { locale: Locale };

/** A sum from the engine, in the reader's notation. */
export function localised(text: string, { decimalComma, wording }: Notation): string {
  const signs = text.replaceAll("÷", wording?.divide ?? "÷").replace(" r ", wording?.remainder ?? " r ");
  return (decimalComma ? signs.replaceAll(".", ",") : signs).replaceAll("-", "−");
}

interface CanvasProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  /** Of what is drawn, from x = 0. Something narrow is centred, and something wide is shrunk. */
  width?: number;
  height: number;
  children: ComponentChildren;
}

export function Canvas({ label, width = WIDTH, height, children }: CanvasProps): VNode {
  const margin = Math.max(WIDTH - width, 0) / 2;
  return (
    <svg class="method" viewBox={`${-margin} 0 ${width + 2 * margin} ${height}`} role="img" aria-label={label}>
      {children}
    </svg>
  );
}

/** The numbers from 0 up to `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** The lines of a grid of equal cells, as a path. */
export function gridPath(x: number, y: number, [columns, rows]: number[], [width, height]: number[]): string {
  const at = (start: number, size: number, index: number): string => (start + size * index).toFixed(1);
  return [
    ...upTo(columns! + 1).map((column) => `M${at(x, width!, column)} ${y}v${(rows! * height!).toFixed(1)}`),
    ...upTo(rows! + 1).map((row) => `M${x} ${at(y, height!, row)}h${(columns! * width!).toFixed(1)}`),
  ].join("");
}
