import type { VNode } from "preact";
import {
  explain,
  findSlip,
  type Notation,
  type Picture,
  type Question,
  type Step,
} from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { ReadAloud } from "../aloud/read_aloud.tsx";
import { spoken } from "../aloud/spoken.ts";
import { DrawnFigure } from "../figures/table.tsx";
import { Sum } from "../sum.tsx";
import { type Drawing, localised } from "./canvas.tsx";
import { ArrayOfRows, Cube, Frames } from "./counters.tsx";
import { Jumps, Rounding } from "./number_lines.tsx";
import { Area, Bars } from "./shares.tsx";
import { Columns, Division, Order, Places } from "./written.tsx";

const PICTURES: { [Kind in Picture["kind"]]: (drawing: Drawing<Kind>) => VNode } = {
  figure: DrawnFigure,
  frames: Frames,
  jumps: Jumps,
  rounding: Rounding,
  array: ArrayOfRows,
  cube: Cube,
  columns: Columns,
  division: Division,
  bars: Bars,
  area: Area,
  places: Places,
  order: Order,
};

interface Props {
  question: Question;
  locale: Locale;
}

/** How to work a question out: its picture, and its steps in words. A teacher's question in words has neither. */
export function Explanation({ question, locale }: Props): VNode | null {
  const { steps, picture } = explain(question) ?? {};
  if (!steps?.length) return null;
  const worded = steps.map((step) => wordStep(step, locale));
  const Drawn = picture && PICTURES[picture.kind] as (drawing: Drawing<Picture["kind"]>) => VNode;
  return (
    <div class="explanation">
      {Drawn && <Drawn {...picture} locale={locale} />}
      <ol aria-label={locale.words.quiz.marked.steps}>
        {worded.map((step, index) => <Told key={index} {...step} />)}
      </ol>
      <ReadAloud text={worded.map((step) => spokenStep(step, locale)).join("\n")} locale={locale} />
    </div>
  );
}

/** What to write in a column follows from its sum. Any other step says what its sum is for. */
function wordStep({ say, about, sum, place }: Step, { words: { explain }, notation }: Locale): WordedStep {
  return {
    place: place === undefined ? "" : explain.inPlace(place),
    words: explain.steps[say]!(...about.map((number) => localised(number, notation))),
    sum: sum ? localised(sum, notation) : "",
    isSumFirst: say === "column" || say === "carry",
  };
}

interface WordedStep {
  place: string;
  words: string;
  sum: string;
  isSumFirst: boolean;
}

function Told({ place, words, sum, isSumFirst }: WordedStep): VNode {
  const [told, worked] = [
    <Sum key="words" text={words} />,
    sum && (
      <b key="sum">
        <Sum text={sum} />
      </b>
    ),
  ];
  const [first, second] = isSumFirst ? [worked, <span key="then" class="then">{told}</span>] : [told, worked];
  return <li>{place}{first} {second}</li>;
}

function spokenStep({ place, words, sum, isSumFirst }: WordedStep, locale: Locale): string {
  return spoken(place + (isSumFirst ? `${sum}, ${words}` : `${words} ${sum}`), locale);
}

/**
 * Names the slip behind a wrong answer, if a common one gives exactly that answer: `told` to the child, and `name`
 * for a teacher's list. `typedIn` is the notation that the answer was typed in.
 */
export function nameSlip(
  question: Question,
  typed: string,
  typedIn: Notation,
  { words }: Locale,
): { name: string; told: string } | undefined {
  const slip = findSlip(question, typed, typedIn);
  if (!slip) return undefined;
  const [name = "", told = ""] = words.explain.slips[slip]!;
  return { name, told };
}
