import { type FigureOf, WEEK_DAYS } from "../../../../engines/maths/mod.ts";
import { dateNames } from "../../../_locales/date_names.ts";
import { gridPath, upTo } from "../../explain/canvas.tsx";
import { Dot, type FigureView, Label, type Spot } from "../view.tsx";

const CELL = [40, 28] as const;
const [TITLE, HEAD] = [26, 24];
/** Elsewhere a calendar's week starts on Monday. */
const SUNDAY_FIRST = ["US", "CA", "TW", "HK", "MO", "KR", "JP", "IN", "PH", "SG", "ZA", "IL", "MX", "BR"];
const WIDTH = WEEK_DAYS * CELL[0];

/** How many cells are empty before the first day. */
const lead = (first: number, weekStart: number): number => (first - weekStart + WEEK_DAYS) % WEEK_DAYS;
const weeks = ({ first, days }: FigureOf<"calendar">, weekStart: number): number =>
  Math.ceil((lead(first, weekStart) + days) / WEEK_DAYS);

export const calendar: FigureView<FigureOf<"calendar">> = {
  // There is room for a week that starts on Sunday, or on Monday.
  size: (figure) => [WIDTH + 2, TITLE + HEAD + Math.max(weeks(figure, 0), weeks(figure, 1)) * CELL[1] + 1],
  Draw({ figure, locale }) {
    const { shortWeekdays, months } = dateNames(locale.language);
    const weekStart = SUNDAY_FIRST.includes(locale.region) ? 0 : 1;
    const spotOf = (day: number): Spot => {
      const cell = lead(figure.first, weekStart) + day - 1;
      return [1 + (cell % WEEK_DAYS + 0.5) * CELL[0], TITLE + HEAD + (Math.floor(cell / WEEK_DAYS) + 0.5) * CELL[1]];
    };
    return (
      <>
        <Label class="big" at={[WIDTH / 2, TITLE / 2 - 2]}>{months[figure.month]}</Label>
        <rect class="tint thin" x={1} y={TITLE} width={WIDTH} height={HEAD} />
        <path class="thin" d={gridPath(1, TITLE + HEAD, [WEEK_DAYS, weeks(figure, weekStart)], [...CELL])} />
        {upTo(WEEK_DAYS).map((column) => (
          <Label key={column} at={[1 + (column + 0.5) * CELL[0], TITLE + HEAD / 2]}>
            {shortWeekdays[(column + weekStart) % WEEK_DAYS]}
          </Label>
        ))}
        {figure.ringed.map((day) => <Dot key={day} class="pointer" at={spotOf(day)} r={13} />)}
        {upTo(figure.days).map((day) => <Label key={day} at={spotOf(day + 1)}>{day + 1}</Label>)}
      </>
    );
  },
};
