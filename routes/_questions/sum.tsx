import type { ComponentChildren, VNode } from "preact";

const FRACTION_OR_BLANK = /((?:\d+')?[\d□]+\/[\d□]+|\p{Sc}?□|○)/u;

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
    // A currency stays on its blank's line.
    if (/^\p{Sc}/u.test(part)) return <span key={index} class="mixed">{part[0]}{fill("□")}</span>;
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
