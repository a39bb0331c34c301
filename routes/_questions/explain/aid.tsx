// A picture to think with, shown before a question is answered. Unlike an explanation's, it states no result.
import type { VNode } from "preact";
import { pictureBefore, type Question } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { ArrayOfRows, Frames } from "./counters.tsx";
import { Bars } from "./shares.tsx";

/** Nothing for a question that has a figure of its own, or whose only picture is its working. */
export function Aid({ question, locale }: { question: Question; locale: Locale }): VNode | null {
  const { prompt, figure } = question;
  // With a blank inside the sum, the picture's parts would be the answer.
  const picture = prompt.kind === "sum" && !prompt.right && !figure ? pictureBefore(question) : undefined;
  const isProduct = prompt.kind === "sum" && prompt.left.kind === "operation" && prompt.left.operator === "multiply";
  const drawn = picture?.kind === "frames"
    ? <Frames {...picture} locale={locale} />
    : picture?.kind === "array" && isProduct
    ? <ArrayOfRows {...picture} isBare locale={locale} />
    : picture?.kind === "bars" && picture.bars.length === 3 && (
      <Bars {...picture} bars={picture.bars.slice(0, 2)} locale={locale} />
    );
  return drawn ? <div class="explanation aid">{drawn}</div> : null;
}
