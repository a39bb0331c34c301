// Pages are planned for the room that A4 and Letter both have, so the browser never has to break one.
// These figures go with static/styles/worksheets.css.

const WIDTH_MM = 186;
/** What the name line and the foot leave, for the title, the instruction and the questions. */
const HEIGHT_MM = 231;
/** A question's number, and the gap to the next column. */
const CELL_MARGIN_MM = 12;
/** Digits are the widest Latin characters, and spaces take half as much. This holds for the widest system fonts. */
const CHARACTER_EM = 0.64;
const FONT_MM = { huge: 8, large: 6, medium: 4.6, small: 3.7 };
export type TypeSize = keyof typeof FONT_MM;
const TITLE_MM = 6.5;
const TEXT_LINE_EM = 1.3;
const WRITING_ROOM_EM = 0.4;
const HEADING_GAP_MM = 3;
/** A wrapped line loses some width, as it breaks only between words and numbers. */
const WRAPPED_SHARE = 0.8;

/** The room that a question takes, in ems. */
export interface Size {
  widthEm: number;
  /** The width of its text on one line, if that may wrap to less. */
  textEm?: number;
  /** The options that follow it, as many abreast as fit. */
  options?: [widthEm: number, heightEm: number][];
  /** The height of each line that it wraps to, and what it needs beside them. */
  lineEm: number;
  extraEm: number;
  /** It is prose, which has the page's whole width. */
  ownRow?: boolean;
  /** It is set out in columns. */
  written?: boolean;
}

export interface Group<T> {
  heading?: string;
  items: T[];
}

/** What is never split across pages: a row of questions, with the heading above it if it is the first of its group. */
export interface Row<T> extends Group<T> {
  columns: number;
  heightMm: number;
}

export interface Plan<T> {
  size: TypeSize;
  pages: Row<T>[][];
  /** Whether some questions were too wide for the columns that were asked for. */
  narrowed: boolean;
}

export interface PlanOptions {
  title: string;
  instruction: string;
  /** The sizes of type to choose from, largest first. */
  sizes: TypeSize[];
  /** The numbers of columns to choose from, fewest first. */
  columns: number[];
}

/** The room in ems that a text takes on one line. A fraction is as wide as its wider part, and a Chinese character is square. */
export function widthOf(text: string): number {
  const set = text.replace(
    /'?(\d+)\/(\d+)/g,
    (_, above, below) => "0".repeat(Math.max(above.length, below.length) + 1),
  );
  const count = (signs: RegExp): number => set.match(signs)?.length ?? 0;
  return (set.length - count(/ /g) / 2 + count(/[+−×÷=]/g) / 3 + count(/[%…WM\u1100-\u11ff\u2e80-\uffef]/g) * 0.6) *
    CHARACTER_EM;
}

/** The largest type and the fewest columns that fit one page, or failing that, readable type on as few pages as may be. */
export function planPages<T extends Size>(groups: Group<T>[], options: PlanOptions): Plan<T> {
  const { sizes, columns } = options;
  const most = columns.at(-1)!;
  const sums = groups.flatMap(({ items }) => items).filter(({ ownRow }) => !ownRow);
  const widestEm = Math.max(0, ...sums.map(({ widthEm }) => widthEm));
  const fits = (size: TypeSize, across: number): boolean => widestEm <= roomEm(across, size);
  const plan = (size: TypeSize, across: number): Plan<T> => ({
    size,
    pages: paginate(groups.flatMap((group) => rowsOf(group, size, across, most)), roomMm(options, size)),
    narrowed: columns.length === 1 && most > 1 && !fits(size, most),
  });
  for (const size of sizes.filter((size) => size !== "small" && fits(size, columns[0]!))) {
    const onePage = columns.values().map((across) => plan(size, across)).find(({ pages }) => pages.length === 1);
    if (onePage) return onePage;
  }
  return plan(sizes.includes("medium") && fits("medium", columns[0]!) ? "medium" : sizes.at(-1)!, most);
}

function roomEm(columns: number, size: TypeSize): number {
  return (WIDTH_MM / columns - CELL_MARGIN_MM) / FONT_MM[size];
}

function countLines(widthEm: number, room: number): number {
  return widthEm <= room ? 1 : Math.ceil(widthEm / (room * WRAPPED_SHARE));
}

function heightEm({ widthEm, textEm = widthEm, lineEm, extraEm, options = [] }: Size, room: number): number {
  const tallest = Math.max(0, ...options.map(([, height]) => height));
  let [rows, used] = [0, Infinity];
  for (const [width] of options) [rows, used] = used + width > room ? [rows + 1, width] : [rows, used + width];
  return countLines(textEm, room) * lineEm + rows * tallest + extraEm;
}

function textMm(text: string | undefined, fontMm: number): number {
  return text ? countLines(widthOf(text), WIDTH_MM / fontMm) * fontMm * TEXT_LINE_EM + HEADING_GAP_MM : 0;
}

/** Headings and instructions keep their size, except in large print. */
function proseMm(size: TypeSize): number {
  return FONT_MM[size === "huge" ? "large" : "medium"];
}

function roomMm({ title, instruction }: PlanOptions, size: TypeSize): number {
  return HEIGHT_MM - textMm(title, TITLE_MM) - textMm(instruction, proseMm(size));
}

/** Sums in columns are narrow and tall, so they always stand as many abreast as may. */
function rowsOf<T extends Size>({ heading, items }: Group<T>, size: TypeSize, across: number, most: number): Row<T>[] {
  const widestEm = Math.max(0, ...items.filter(({ ownRow }) => !ownRow).map(({ widthEm }) => widthEm));
  let columns = items.some(({ written }) => written) ? most : across;
  while (columns > 1 && widestEm > roomEm(columns, size)) columns--;
  const rows: T[][] = [];
  for (const item of items) {
    const row = rows.at(-1);
    if (row && row.length < columns && !item.ownRow && !row[0]!.ownRow) row.push(item);
    else rows.push([item]);
  }
  return rows.map((items, index) => {
    const abreast = items[0]!.ownRow ? 1 : columns;
    const heights = items.map((item) => heightEm(item, roomEm(abreast, size)));
    const above = index === 0 ? heading : undefined;
    const heightMm = (Math.max(...heights) + WRITING_ROOM_EM) * FONT_MM[size] + textMm(above, proseMm(size));
    return { heading: above, items, columns: abreast, heightMm };
  });
}

/** Shares the rows evenly, so that the last page is never a stray line. */
function paginate<T>(rows: Row<T>[], roomMm: number): Row<T>[][] {
  const fill = (limitMm: number): Row<T>[][] => {
    const pages: Row<T>[][] = [];
    let usedMm = Infinity;
    for (const row of rows) {
      usedMm += row.heightMm;
      if (usedMm <= limitMm) pages.at(-1)!.push(row);
      else {
        pages.push([row]);
        usedMm = row.heightMm;
      }
    }
    return pages;
  };
  const fewest = fill(roomMm).length;
  let limitMm = roomMm;
  while (fewest > 1 && limitMm > 0 && fill(limitMm - 1).length === fewest) limitMm--;
  return fill(limitMm);
}
