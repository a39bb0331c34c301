import type { ComponentChildren, VNode } from "preact";

/** A blank with what must stay on its line: its currency, its unit, or the other blank of a time or a point. */
const WHOLE_BLANK = String.raw`\(□[,;] □\)|□ : □|(?:NT)?\p{Sc}□|□(?: ?[%°]C?| [\p{L}¢²³]+$)`;
const FRACTION_OR_BLANK = new RegExp(String.raw`((?:\d+')?[\d□]+/[\d□]+|${WHOLE_BLANK}|□|○)`, "u");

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
  const parts = text.split(FRACTION_OR_BLANK).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.length > 1 && !part.includes("/")) {
      return <span key={index} class="mixed">{part.split(/(□)/).map(fill)}</span>;
    }
    const [below, above, whole] = part.split(/['/]/).reverse();
    return above ? <Fraction key={index} whole={whole} above={fill(above)} below={fill(below!)} /> : fill(part);
  });
  return <span class="sum">{parts}{unused.map((slot) => [" ", slot])}</span>;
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
