import type { ComponentChildren, VNode } from "preact";

/** A blank with what must stay on its line: its currency, its unit, or the other blank of a time or a point. */
const WHOLE_BLANK = String.raw`\(□[,;] □\)|□ : □|(?:NT)?\p{Sc}□|□(?: ?[%°]C?| [\p{L}¢²³]+$)`;
const FRACTION_OR_BLANK = new RegExp(String.raw`((?:\d+')?[\d□]+/[\d□]+|${WHOLE_BLANK}|□|○)`, "u");
/** The last word of a sentence that ends in a sum, with any number that its closing mark belongs to. */
const LAST_WORD = /(?:\p{L}{2,}|[\p{Script=Han}\p{Script=Hangul}])(?: \d+[:?])?[:?.,：？，]? ?/gu;

interface Props {
  text: string;
  /** They take the places of the blanks, in order. One that has no blank follows the text. */
  slots?: readonly ComponentChildren[];
}

/** Arithmetic as a school book sets it, with stacked fractions. */
export function Sum({ text, slots = [] }: Props): VNode {
  const unused = [...slots];
  const fill = (part: string): ComponentChildren =>
    part === "□" || part === "○" ? unused.shift() ?? <span class="gap">{part}</span> : part;
  const set = (run: string): ComponentChildren =>
    run.split(FRACTION_OR_BLANK).map((part, index) => {
      if (index % 2 === 0) return part;
      if (part.length > 1 && !part.includes("/")) {
        return <span key={index} class="mixed">{part.split(/(□)/).map(fill)}</span>;
      }
      const [below, above, whole] = part.split(/['/]/).reverse();
      return above ? <Fraction key={index} whole={whole} above={fill(above)} below={fill(below!)} /> : fill(part);
    });
  const start = startOfSum(text);
  const parts = start
    ? [set(text.slice(0, start)), <span key="sum" class="unbroken">{set(text.slice(start))}</span>]
    : set(text);
  return <span class="sum">{parts}{unused.map((slot) => [" ", slot])}</span>;
}

/** Where words give way to a closing sum with a blank, which is better moved to a new line than broken. Otherwise 0. */
function startOfSum(text: string): number {
  const blank = text.indexOf("□");
  if (blank < 0 || /\p{L}{3}/u.test(text.slice(blank))) return 0;
  const last = [...text.slice(0, blank).matchAll(LAST_WORD)].at(-1);
  const start = last ? last.index + last[0].length : 0;
  return /\d/.test(text.slice(start)) ? start : 0;
}

/** The unseen space and slash make it `2 3/8` when it is read aloud or copied. */
function Fraction(
  { whole, above, below }: { whole?: string; above: ComponentChildren; below: ComponentChildren },
): VNode {
  return (
    <span class="mixed">
      {whole && (
        <>
          {whole}
          <span class="unseen">&nbsp;</span>
        </>
      )}
      <span class="fraction">
        <span>{above}</span>
        <span class="unseen">/</span>
        <span>{below}</span>
      </span>
    </span>
  );
}
